package form

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/creature"
	"guildhall/core/record"
	"guildhall/ui/internal/kit"
)

func story(p *page, _ *creature.Creature) []fyne.CanvasObject {
	f := p.fields
	setPicture := func(id record.PictureID) { f.edit(nil, func(c *creature.Creature) { c.Picture = id }) }
	portrait := kit.NewPortrait(p.host, 56, "", "")
	f.watch(func(c *creature.Creature) { portrait.Set(c.Title(), c.Picture) })
	tags := kit.NewEntry("undead, chapter 2", nil)
	tagProblem := parsed(f, tags, func(c *creature.Creature) string { return strings.Join(c.Tags, ", ") }, readTags,
		func(c *creature.Creature, list []string) {
			c.Tags = nil
			c.Tag(list...)
		})
	return []fyne.CanvasObject{
		kit.Row(portrait,
			kit.NewButton("Choose a picture…", theme.MediaPhotoIcon(), func() { p.host.PickPicture("Choose a picture", setPicture) }),
			f.onlyIf(func(c *creature.Creature) bool { return c.Picture != "" },
				kit.NewButton("Remove", theme.DeleteIcon(), func() { setPicture("") }).Quiet())),
		kit.Grid(2, 160,
			kit.Field("Setting", f.text(kit.NewEntry("fantasy, western, space…", nil), func(c *creature.Creature) *string { return &c.Setting })),
			kit.Field("Tags, separated by commas", tags, tagProblem)),
		kit.Field("Flavour", f.text(kit.NewNotes("One line to read aloud", 2, nil), func(c *creature.Creature) *string { return &c.Flavour })),
		kit.Field("Tactics", f.text(kit.NewNotes("Whom it goes for, and when it runs", 4, nil), func(c *creature.Creature) *string { return &c.Tactics })),
		kit.Field("Notes", f.text(kit.NewNotes("Anything else, for your eyes only", 8, nil), func(c *creature.Creature) *string { return &c.Notes })),
	}
}

func readTags(text string) ([]string, error) {
	list := creature.SplitList(text)
	if len(list) > creature.MaxEntries {
		return nil, fmt.Errorf("a creature can have at most %d tags", creature.MaxEntries)
	}
	return list, nil
}
