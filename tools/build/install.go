package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A packageManager is how one family of Linux distributions installs things.
type packageManager struct {
	program string
	install string // the command, less the packages
	names   func(need) string
}

var (
	apt    = packageManager{"apt-get", "apt-get install", func(n need) string { return n.apt }}
	dnf    = packageManager{"dnf", "dnf install", func(n need) string { return n.dnf }}
	pacman = packageManager{"pacman", "pacman -S --needed", func(n need) string { return n.pacman }}
)

func (p packageManager) packages(needs []need) []string {
	var packages []string
	for _, n := range needs {
		packages = append(packages, strings.Fields(p.names(n))...)
	}
	return packages
}

// provide returns nil once every need is met. It installs with apt where it may; elsewhere its error
// names what is missing and how to get it.
func (b builder) provide(needs []need) error {
	missing := b.machine.missing(needs)
	if len(missing) == 0 {
		return nil
	}
	if !b.machine.canInstall() {
		return errors.New(b.machine.advice(missing))
	}
	packages := apt.packages(missing)
	fmt.Fprintf(b.log, "This machine lacks:\n%sInstalling with apt: %s\n", list(missing), strings.Join(packages, " "))
	for _, args := range [][]string{{"update"}, append([]string{"install", "-y", "--no-install-recommends"}, packages...)} {
		if err := b.execute(b.machine.aptGet(args)); err != nil {
			return fmt.Errorf("%w\n%s", err, b.machine.advice(missing))
		}
	}
	if missing = b.machine.missing(missing); len(missing) > 0 {
		return fmt.Errorf("apt finished, but these are still not found:\n%sCheck that PATH, CC and XDG_DATA_DIRS do not hide them", list(missing))
	}
	return nil
}

func (m machine) canInstall() bool {
	return !m.windows && m.hasProgram(apt.program) && (m.root || m.hasProgram("sudo"))
}

func (m machine) aptGet(args []string) command {
	args = slices.Concat([]string{"env", "DEBIAN_FRONTEND=noninteractive", apt.program, "-q"}, args)
	if !m.root {
		args = slices.Insert(args, 0, "sudo")
	}
	return command{args: args}
}

// advice tells the user how to meet the missing needs by hand.
func (m machine) advice(missing []need) string {
	text := "this machine lacks:\n"
	if m.windows {
		for _, n := range missing {
			text += fmt.Sprintf("  - %s: %s\n", n.name, n.onWindows)
		}
		return text + "Then open a new terminal and try again."
	}
	text += list(missing)
	for _, manager := range []packageManager{apt, dnf, pacman} {
		if m.hasProgram(manager.program) {
			return fmt.Sprintf("%sRun this as root, then try again:\n  %s %s", text, manager.install, strings.Join(manager.packages(missing), " "))
		}
	}
	return text + "Install your distribution's packages for them. Debian's are: " + strings.Join(apt.packages(missing), " ")
}

func list(needs []need) string {
	var text strings.Builder
	for _, n := range needs {
		fmt.Fprintf(&text, "  - %s\n", n.name)
	}
	return text.String()
}
