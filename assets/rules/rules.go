// Package rules embeds the figures of Multiverse Adventurers Guild.
package rules

import (
	"embed"
	"io/fs"
)

//go:embed gm web
var presets embed.FS

// Layers returns the JSON files that make up a preset, to be read in order into one ruleset.
// The Web edition's files hold only what differs from the GM Edition's.
func Layers(web bool) [][]byte {
	pattern := "gm/*.json"
	if web {
		pattern = "*/*.json"
	}
	// Neither call can fail: the patterns are valid and the files are embedded.
	names, _ := fs.Glob(presets, pattern)
	layers := make([][]byte, len(names))
	for i, name := range names {
		layers[i], _ = presets.ReadFile(name)
	}
	return layers
}
