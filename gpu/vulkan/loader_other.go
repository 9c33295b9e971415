//go:build !linux

package vulkan

import (
	"github.com/vkngwrapper/core/v3"
	vk "github.com/vkngwrapper/core/v3/core1_0"
)

// openLoader leaves it to the binding, which on Windows loads vulkan-1.dll only now.
func openLoader() (vk.GlobalDriver, error) { return core.CreateSystemDriver() }
