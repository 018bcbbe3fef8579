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
)

// Stories is a JSON object with a list of backstories for each archetype. Those under "" suit anyone.
//
//go:embed stories.json
var Stories []byte

// Icons is a JSON object that names the game icon of each archetype and species.
//
//go:embed icons.json
var Icons []byte
