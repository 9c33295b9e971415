package settings

import (
	"fmt"
	"strings"
)

const preface = `# VoxelStrike's settings. Edit them here or in the game, which reads this file as it starts.
# The game changes only the lines of the options that you change in it. Delete a line to get its usual value.
`

const keysPreface = `# Each action has up to two keys or mouse buttons, and one button of the pad.
# A key is a position, named as on a US keyboard: "W" is the key above "S", whatever is printed on it.
# The mouse has "MouseLeft", "MouseRight", "MouseMiddle", "Mouse4" to "Mouse8", "WheelUp" and "WheelDown".
`

// page is a whole file.
func page(s *Settings) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%sversion = %d\n", preface, format.Version)
	var section Section
	for _, o := range options {
		if o.Section != section {
			section = o.Section
			if fmt.Fprintf(&text, "\n[%s]\n", section); section == Keys {
				text.WriteString(keysPreface)
			}
		} else if section != Keys {
			text.WriteString("\n")
		}
		text.WriteString(o.lines(s) + "\n")
	}
	return text.String()
}

// Summary has a line for each option but the keys and the player's name.
func (s *Settings) Summary() string {
	var text strings.Builder
	for _, o := range options {
		if o.Section != Keys && o.Key != "name" {
			fmt.Fprintf(&text, "  %s = %s\n", o.path(), o.value.toml(s))
		}
	}
	return text.String()
}

// lines is an option with the comment that explains it.
func (o Option) lines(s *Settings) string {
	line := o.Key + " = " + o.value.toml(s)
	if o.Section == Keys {
		return line
	}
	usual := Usual()
	return fmt.Sprintf("# %s\n# It is %s; usually %s.\n%s", o.Help, o.value.allowed(), o.value.toml(&usual), line)
}
