package table

import (
	"encoding/json"
	"fmt"
	"strings"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
)

// The details column carries, as JSON, what has no column of its own: several attacks, abilities, skills, size.

// detailsJSON hides the fields that other columns hold, by taking their names.
type detailsJSON struct {
	creature.Creature
	Name    *struct{} `json:"name,omitempty"`
	Class   *struct{} `json:"kind,omitempty"`
	Defense *struct{} `json:"defense,omitempty"`
	HP      *struct{} `json:"hp,omitempty"`
}

// copyColumns copies the picture and the fields that have a column of their own.
func copyColumns(to, from *creature.Creature) {
	to.Header, to.Name, to.Class, to.Picture = from.Header, from.Name, from.Class, from.Picture
	to.Defense, to.HP, to.Tags, to.Setting = from.Defense, from.HP, from.Tags, from.Setting
	to.Flavour, to.Tactics, to.Notes = from.Flavour, from.Tactics, from.Notes
}

// writeDetails returns nothing when the other cells already say it all.
func writeDetails(r *guild.Ruleset, c *creature.Creature, cells *row) (string, error) {
	plain, m := cells.newCreature(r)
	copyColumns(&plain, c)
	if m == nil && plain.Same(c) {
		return "", nil
	}
	bare := detailsJSON{Creature: *c}
	copyColumns(&bare.Creature, &creature.Creature{})
	text, err := json.Marshal(&bare)
	return string(text), err
}

func readDetails(cell string, c *creature.Creature) error {
	var given detailsJSON
	dec := json.NewDecoder(strings.NewReader(cell))
	dec.DisallowUnknownFields()
	err := dec.Decode(&given)
	if given.Creature.HP = 1; err == nil {
		err = given.Check()
	}
	if err != nil {
		return fmt.Errorf("it is not as Guildhall writes it (%w); empty the cell to import the other columns", err)
	}
	copyColumns(&given.Creature, c)
	*c = given.Creature
	return nil
}
