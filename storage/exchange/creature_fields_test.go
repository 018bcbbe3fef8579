package exchange_test

import (
	"bytes"
	"image"
	"image/png"
	"path/filepath"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/balance"
	"guildhall/core/guild/face"
	"guildhall/storage/exchange/table"
	"guildhall/storage/library"
)

// queen stores a creature with a face, a mind, every ready ability, and a summoned creature that has a picture.
func (g gm) queen() creature.Creature {
	var file bytes.Buffer
	g.must(png.Encode(&file, image.NewGray(image.Rect(0, 0, 4, 4))))
	picture, err := g.lib.AddPicture(file.Bytes())
	g.must(err)
	drone := creature.Creature{Name: "Drone", Number: 2, Defense: 11, HP: 4, Picture: picture}
	c := creature.Creature{Name: "Hive Queen Ixa", Class: guild.KindMonster, Number: 6, Defense: 14, HP: 60,
		Face: face.Face{Icon: "wasp-sting", Colour: "ochre"}, Unique: new(false),
		Mind:      guild.Mind{Role: guild.Boss, Target: guild.Weakest, Morale: guild.Flees, Breaks: guild.WhenAtHalfHP},
		Abilities: []guild.Ability{{Name: "Swarm", Summons: guild.NewSummons(drone.StatBlock(rules), 3)}}}
	for _, ready := range balance.ReadyAbilities(rules, 2) {
		c.Abilities = append(c.Abilities, ready.Ability)
	}
	g.must(library.Creatures(g.lib).Put(&c))
	return c
}

func TestFacesMindsAndAbilitiesSurviveAPack(t *testing.T) {
	from, to := newGM(t), newGM(t)
	want, path := from.queen(), filepath.Join(from.dir, "pack.json")
	pack, err := from.lib.Export(want.ID)
	from.must(err)
	from.must(pack.WriteFile(path))
	to.take(path)
	if got := to.creature(want.Name); !got.Same(&want) {
		t.Errorf("it differs: %v", want.Changes(rules, &got))
	}
	_, err = to.lib.Picture(want.Abilities[0].Summons.Block.Picture)
	to.must(err)
}

func TestFacesMindsAndAbilitiesSurviveATable(t *testing.T) {
	from, to := newGM(t), newGM(t)
	want, path := from.queen(), filepath.Join(from.dir, "creatures.csv")
	from.must(table.WriteFile(rules, path, []creature.Creature{want}))
	to.take(path)
	got := to.creature(want.Name)
	if !got.Same(&want) {
		t.Errorf("it differs: %v", want.Changes(rules, &got))
	}
	// The summoned creature's picture is not in the table, and that must not spoil a later export.
	pack, err := to.lib.Export(got.ID)
	to.must(err)
	to.must(pack.WriteFile(path + ".json"))
	newGM(t).take(path + ".json")
}
