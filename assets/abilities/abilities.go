// Package abilities embeds the ready abilities that come with Guildhall.
package abilities

import _ "embed" // for go:embed

// File is a JSON list of abilities as they are at tier I, each with the role that it suits.
//
//go:embed abilities.json
var File []byte
