// Package bestiary embeds the creatures that come with Guildhall.
package bestiary

import "embed"

// Files holds a JSON list of creatures for each setting.
//
//go:embed *.json
var Files embed.FS
