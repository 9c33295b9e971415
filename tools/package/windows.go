package main

import (
	"bytes"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"
)

// iconResource is the name under which GLFW looks for a window's icon. Explorer shows the first, whatever its name.
const iconResource = winres.Name("GLFW_ICON")

// withResources returns a Windows program with the icon, and with the version that its Properties show.
func withResources(p program) ([]byte, error) {
	var pictures []image.Image
	for _, size := range iconSizes {
		pictures = append(pictures, icon(size))
	}
	group, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	if err := resources.SetIcon(iconResource, group); err != nil {
		return nil, err
	}
	var info version.Info
	for key, value := range map[string]string{
		version.ProductName: "VoxelStrike", version.FileDescription: "VoxelStrike", version.OriginalFilename: p.name,
	} {
		if err := info.Set(version.LangDefault, key, value); err != nil {
			return nil, err
		}
	}
	info.SetFileVersion(p.edition().version)
	info.SetProductVersion(p.edition().version)
	resources.SetVersionInfo(info)
	var patched bytes.Buffer
	err = resources.WriteToEXE(&patched, bytes.NewReader(p.data))
	return patched.Bytes(), err
}
