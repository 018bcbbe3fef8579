// Package bestiary embeds the creatures that come with Guildhall.
package bestiary

import "embed"

// Files holds a JSON list of creatures for each setting.
//
//go:embed *.json
var Files embed.FS

// Bands is a JSON list of the creatures that are met together, by name.
//
//go:embed bands/bands.json
var Bands []byte
