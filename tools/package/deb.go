package main

import (
	"bytes"
	"crypto/md5"
	_ "embed"
	"errors"
	"fmt"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"text/template"
)

var (
	//go:embed text/voxelstrike.desktop
	desktopEntry string
	//go:embed text/control
	controlTemplate string
)

// loadedLibraries are the packages of what the game opens as it runs, which dpkg-shlibdeps cannot see: the X11 extensions
// that GLFW uses, Vulkan's loader, and OpenGL for the window of the CPU renderer.
var loadedLibraries = []string{"libgl1", "libvulkan1", "libxcursor1", "libxi6", "libxinerama1", "libxrandr2"}

const programsFolder = "usr/games/"

// debVersion sorts in dpkg as a version does in Go: a pre-release comes before its release.
func debVersion(version string) string {
	return strings.ReplaceAll(strings.Replace(version, "-", "~", 1), "-", ".")
}

func (r *release) debName() string {
	return fmt.Sprintf("%s_%s_%s.deb", r.name, debVersion(r.version), r.arch)
}

func (r *release) writeDeb(to io.Writer) error {
	if r.system != "linux" || !r.hasGame() {
		return errors.New("a .deb is of the game for Linux; give that program first")
	}
	scratch, err := os.MkdirTemp("", "voxelstrike-deb")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	if err := r.stage(scratch); err != nil {
		return err
	}
	env := []string{"SOURCE_DATE_EPOCH=" + strconv.FormatInt(r.made.Unix(), 10)}
	if _, err := output(scratch, env, "dpkg-deb", "--root-owner-group", "-Zxz", "--build", "debian/"+gameName, "made.deb"); err != nil {
		return err
	}
	made, err := os.ReadFile(filepath.Join(scratch, "made.deb"))
	if err == nil {
		_, err = to.Write(made)
	}
	return err
}

// stage lays the package out in debian/voxelstrike under a folder, as Debian's tools expect it.
func (r *release) stage(scratch string) error {
	files, err := r.installed()
	if err != nil {
		return err
	}
	root := filepath.Join(scratch, "debian", gameName)
	if err := lay(root, files); err != nil {
		return err
	}
	depends, err := r.depends(scratch)
	if err != nil {
		return err
	}
	fields := struct {
		Version, Arch, Depends string
		SizeKiB                int
	}{Version: debVersion(r.version), Arch: r.arch, Depends: depends}
	var control, sums strings.Builder
	for _, f := range files {
		fields.SizeKiB += (len(f.data) + 1023) / 1024
		fmt.Fprintf(&sums, "%x  %s\n", md5.Sum(f.data), f.name)
	}
	if err := template.Must(template.New("control").Parse(controlTemplate)).Execute(&control, fields); err != nil {
		return err
	}
	return lay(root, []file{r.text("DEBIAN/control", control.String()), r.text("DEBIAN/md5sums", sums.String())})
}

// installed lists what the package puts on a machine.
func (r *release) installed() ([]file, error) {
	files := []file{
		r.text("usr/share/applications/voxelstrike.desktop", desktopEntry),
		r.text("usr/share/doc/voxelstrike/README", r.papers.guide),
		r.text("usr/share/doc/voxelstrike/copyright", r.papers.licence+"\n"+r.papers.thirdParty),
	}
	for _, p := range r.programs {
		files = append(files, file{programsFolder + p.name, p.mode, p.data})
	}
	for _, size := range iconSizes {
		var picture bytes.Buffer
		if err := png.Encode(&picture, icon(size)); err != nil {
			return nil, err
		}
		files = append(files, file{fmt.Sprintf("usr/share/icons/hicolor/%dx%[1]d/apps/voxelstrike.png", size), plainMode, picture.Bytes()})
	}
	return files, nil
}

// depends names the packages that the staged game needs, at the oldest versions that have every symbol that it uses.
func (r *release) depends(scratch string) (string, error) {
	// dpkg-shlibdeps will not start without a source package's control file.
	if err := lay(scratch, []file{r.text("debian/control", "Source: voxelstrike\n")}); err != nil {
		return "", err
	}
	said, err := output(scratch, nil, "dpkg-shlibdeps", "-O", "debian/"+gameName+"/"+programsFolder+r.programs[0].name)
	if err != nil {
		return "", err
	}
	var all []string
	if linked, found := strings.CutPrefix(strings.TrimSpace(string(said)), "shlibs:Depends="); found {
		all = strings.Split(linked, ", ")
	}
	for _, name := range loadedLibraries {
		if !slices.ContainsFunc(all, func(entry string) bool { return strings.Fields(entry)[0] == name }) {
			all = append(all, name)
		}
	}
	return strings.Join(all, ", "), nil
}

// lay writes files under a folder. Their modes, and every folder's, owe nothing to the umask.
func lay(root string, files []file) error {
	for _, f := range files {
		path := filepath.Join(root, f.name)
		if err := os.MkdirAll(filepath.Dir(path), programMode); err != nil {
			return err
		}
		if err := errors.Join(os.WriteFile(path, f.data, f.mode), os.Chmod(path, f.mode)); err != nil {
			return err
		}
	}
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		return os.Chmod(path, programMode)
	})
}
