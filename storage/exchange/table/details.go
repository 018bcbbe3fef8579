package table

import (
	"encoding/json"
	"fmt"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

// The details column carries, as JSON, what has no column of its own: several attacks, abilities, skills, size.

// rest hides the fields that other columns hold, by taking their names.
type rest struct {
	creature.Creature
	Name    *struct{} `json:"name,omitempty"`
	Class   *struct{} `json:"kind,omitempty"`
	Defense *struct{} `json:"defense,omitempty"`
	HP      *struct{} `json:"hp,omitempty"`
}

// graft gives to everything in from that is not a detail.
func graft(to, from *creature.Creature) {
	to.Header, to.Name, to.Class, to.Defense, to.HP, to.Picture = from.Header, from.Name, from.Class, from.Defense, from.HP, from.Picture
	to.Tags, to.Setting, to.Flavour, to.Tactics, to.Notes = from.Tags, from.Setting, from.Flavour, from.Tactics, from.Notes
}

// writeDetails returns nothing when the other cells already say it all.
func writeDetails(r *guild.Ruleset, c *creature.Creature, cells *row) (string, error) {
	f := format{rules: r, commas: true}
	for col := range details {
		f.has[col] = true
	}
	plain, m := f.fresh(cells)
	graft(&plain, c)
	if m == nil && plain.Same(c) {
		return "", nil
	}
	bare := rest{Creature: *c}
	graft(&bare.Creature, &creature.Creature{})
	text, err := json.Marshal(&bare)
	return string(text), err
}

func readDetails(cell string, c *creature.Creature) error {
	var given rest
	if cell != "" {
		dec := json.NewDecoder(strings.NewReader(cell))
		dec.DisallowUnknownFields()
		err := dec.Decode(&given)
		if given.Creature.HP = 1; err == nil {
			err = given.Check()
		}
		if err != nil {
			return fmt.Errorf("it is not as this version of Guildhall writes it (%w); empty the cell to import the other columns", err)
		}
	}
	graft(&given.Creature, c)
	*c = given.Creature
	return nil
}
