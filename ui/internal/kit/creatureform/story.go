package creatureform

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/face"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

func storyPage(f fields) []fyne.CanvasObject {
	tags := form.Input("undead, chapter 2", 1)
	tagProblem := form.ParsedVia(f, tags, tagList, func(c *creature.Creature) []string { return c.Tags },
		func(c *creature.Creature, list []string) {
			c.Tags = nil
			c.Tag(list...)
		})
	setting := f.Words("fantasy, western, space…", 1, func(c *creature.Creature) *string { return &c.Setting })
	flavour := f.Words("One line to read aloud", 2, func(c *creature.Creature) *string { return &c.Flavour })
	notes := f.Words("Anything else, for your eyes only", 8, func(c *creature.Creature) *string { return &c.Notes })
	return []fyne.CanvasObject{
		FaceFields(f, func(c *creature.Creature) (string, face.Face) { return c.Title(), c.FaceInUse() },
			func(c *creature.Creature) (*face.Face, *record.PictureID) { return &c.Face, &c.Picture }),
		kit.Grid(2, 160, kit.Field("Setting", setting), kit.Field("Tags, separated by commas", tags, tagProblem)),
		kit.Field("Flavour", flavour), kit.Field("Notes", notes),
	}
}

var tagList = form.Format[[]string]{
	Write: func(tags []string) string { return strings.Join(tags, ", ") },
	Read:  readTags,
}

func readTags(text string) ([]string, error) {
	list := creature.SplitList(text)
	if len(list) > creature.MaxEntries {
		return nil, fmt.Errorf("a creature can have at most %d tags", creature.MaxEntries)
	}
	return list, nil
}
