package safefile

import (
	"regexp"
	"strings"
	"unicode"
)

const maxNameBytes = 120

var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)

// Name turns a title into a file name that every system accepts, ending in ext (".pdf").
func Name(title, ext string) string {
	name := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`/\:*?"<>|`, r) {
			return ' '
		}
		return r
	}, title)
	name = strings.Join(strings.Fields(name), " ")
	name = strings.Trim(strings.ToValidUTF8(name[:min(len(name), maxNameBytes)], ""), ". -")
	if name == "" {
		name = "Untitled"
	}
	if windowsDevice.MatchString(name) {
		name = "_" + name
	}
	return name + ext
}
