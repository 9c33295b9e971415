# Run with `./build.sh lint`. Every rule covers tests too, unless an exclusion at the end says otherwise.
version: "2"

run:
  tests: true
  allow-parallel-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [voxelstrike]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - testifylint
    - unconvert
    - unparam
    - usetesting

  settings:
    # The layers. Each may import itself and the packages it lists; nothing else of ours.
    depguard:
      rules:
        fixed:
          list-mode: lax
          files: ["${config-path}/fixed/**"]
          allow: [voxelstrike/fixed]
          deny: &other-layers
            - pkg: voxelstrike/
              desc: imports go one way; see the layers in .golangci.yml
        measure:
          list-mode: lax
          files: ["${config-path}/measure/**"]
          allow: [voxelstrike/measure]
          deny: *other-layers
        version:
          list-mode: lax
          files: ["${config-path}/version/**"]
          allow: [voxelstrike/version]
          deny: *other-layers
        world:
          list-mode: lax
          files: ["${config-path}/world/**"]
          allow: [voxelstrike/world, voxelstrike/fixed]
          deny: *other-layers
        sim:
          list-mode: lax
          files: ["${config-path}/sim/**", "!$test"]
          allow: [voxelstrike/sim, voxelstrike/world, voxelstrike/fixed]
          deny: *other-layers
        sim's tests:
          list-mode: lax
          files: ["${config-path}/sim/**_test.go"]
          allow: [voxelstrike/sim, voxelstrike/measure, voxelstrike/world, voxelstrike/fixed]
          deny: *other-layers
        netplay:
          list-mode: lax
          files: ["${config-path}/netplay/**"]
          allow: [voxelstrike/netplay, voxelstrike/measure, voxelstrike/sim, voxelstrike/world, voxelstrike/fixed]
          deny: *other-layers
        scene:
          list-mode: lax
          files: ["${config-path}/scene/**"]
          allow: [voxelstrike/scene]
          deny: *other-layers
        shaders:
          list-mode: lax
          files: ["${config-path}/shaders/**"]
          allow: [voxelstrike/shaders]
          deny: *other-layers
        gpu:
          list-mode: lax
          files: ["${config-path}/gpu/**"]
          allow: [voxelstrike/gpu, voxelstrike/scene, voxelstrike/shaders, voxelstrike/world, voxelstrike/fixed]
          deny: *other-layers
        gpu/vulkan:
          list-mode: lax
          files: ["${config-path}/gpu/vulkan/**"]
          allow: [voxelstrike/gpu/vulkan]
          deny: *other-layers
        voxelspace:
          list-mode: lax
          files: ["${config-path}/voxelspace/**"]
          allow: [voxelstrike/voxelspace, voxelstrike/scene, voxelstrike/world, voxelstrike/fixed]
          deny: *other-layers
        audio:
          list-mode: lax
          files: ["${config-path}/audio/**"]
          allow: [voxelstrike/audio]
          deny: *other-layers
        hw:
          list-mode: lax
          files: ["${config-path}/hw/**"]
          allow: [voxelstrike/hw, voxelstrike/measure]
          deny: *other-layers
        cmd/voxelstrike-server:
          list-mode: lax
          files: ["${config-path}/cmd/voxelstrike-server/**", "${config-path}/cmd/flags/**"]
          allow: [voxelstrike/cmd/voxelstrike-server, voxelstrike/cmd/flags, voxelstrike/version, voxelstrike/netplay, voxelstrike/sim, voxelstrike/world, voxelstrike/fixed]
          deny: *other-layers
        product:
          list-mode: lax
          files: ["${config-path}/game/**", "${config-path}/cmd/**"]
          deny:
            - {pkg: voxelstrike/tools, desc: the game does not depend on its tools}
            - {pkg: voxelstrike/testsuite, desc: the game does not depend on its tests}
        vulkan-binding:
          list-mode: lax
          files: [$all, "!${config-path}/gpu/vulkan/**"]
          deny:
            - {pkg: github.com/vkngwrapper, desc: only gpu/vulkan imports the Vulkan binding}
        glfw:
          list-mode: lax
          files: [$all, "!${config-path}/game/window/**"]
          deny:
            - {pkg: github.com/go-gl/glfw, desc: only game/window imports GLFW}
        determinism:
          list-mode: lax
          files: ["${config-path}/fixed/**", "${config-path}/world/**", "${config-path}/sim/**", "!$test"]
          deny:
            - {pkg: time, desc: the simulation counts ticks and never reads a clock}
            - {pkg: math/rand, desc: draw from a seeded stream in package fixed}
            - {pkg: crypto/rand, desc: draw from a seeded stream in package fixed}

    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]

    forbidigo:
      forbid:
        - pattern: ^any$
          msg: name a precise type
        - pattern: ^float(32|64)$
          msg: floats round differently between machines; use package fixed

    gocritic:
      # It fires on the code that cgo generates; staticcheck makes the same check.
      disabled-checks: [dupSubExpr]

    misspell:
      locale: UK
      # Comments only: names from Go and Vulkan keep their own spelling.
      mode: restricted

    nolintlint:
      require-explanation: true
      require-specific: true

    revive:
      enable-default-rules: true
      rules:
        # Turns interface{} into any, which forbidigo then refuses.
        - name: use-any

    testifylint:
      disable: [float-compare, require-error]

  exclusions:
    generated: strict
    rules:
      # Floats are barred only from the code that every machine must compute alike.
      - linters: [forbidigo]
        text: float(32|64)
        path-except: ^(fixed|world|sim)/
      - linters: [forbidigo]
        text: float(32|64)
        path: _test\.go$|^sim/simtest/
      # A type parameter's constraint keeps the caller's precise type.
      - linters: [forbidigo]
        text: "`any`"
        source: '[\[,] ?[A-Z]\w* any[\],]'
