package multi

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/multi"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// perksCard edits a character's Gear or Groups.
func perksCard(f characterFields, title, addLabel string, at func(*multi.Character) *[]multi.Perk) fyne.CanvasObject {
	none := kit.Caption("None yet. Each may add a bonus to rolls that use one stat.")
	list := form.Part(f, at)
	perks := form.NewList(list, kit.Spaced(kit.Margin), none, func(row form.Row[multi.Perk]) fyne.CanvasObject {
		name := row.Words(title+": name", 1, func(p *multi.Perk) *string { return &p.Name })
		note := row.Words("Note", 1, func(p *multi.Perk) *string { return &p.Note })
		bonus := row.Number(-99, 99, func(p *multi.Perk) *int { return &p.Bonus })
		stat := form.Choice(row.Fields, multi.Stats(), multi.Stat.String,
			func(p *multi.Perk) *multi.Stat { return &p.Stat })
		remove := kit.NewButton("", theme.DeleteIcon(), row.Remove).Quiet()
		return kit.Spaced(kit.Tight, kit.Row(kit.Stretch(name), bonus, stat), kit.Row(kit.Stretch(note), remove))
	})
	add := kit.NewButton(addLabel, theme.ContentAddIcon(), func() { perks.Add(multi.Perk{}) }).Quiet()
	return kit.Card("", kit.Row(kit.Stretch(kit.Heading(title)), add), perks.Box)
}
