// Package sample embeds the night that a new GM can look around with.
package sample

import _ "embed" // for Night

// Night is YAML, with the keys that the library stores its parts under.
//
//go:embed night.yaml
var Night []byte
