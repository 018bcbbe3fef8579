// Package heroes embeds the archetypes, species and other suggestions that Heroes are made from.
package heroes

import _ "embed" // for go:embed

// Each is a JSON list.
var (
	//go:embed archetypes.json
	Archetypes []byte
	//go:embed species.json
	Species []byte
	//go:embed contacts.json
	Contacts []byte
	//go:embed reputations.json
	Reputations []byte
	//go:embed stories.json
	Stories []byte
)
