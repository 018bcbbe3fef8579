package creatureform

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/face"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// faceFields choose what stands for the creature in lists and on tokens: an icon on a colour, or a picture.
func faceFields(f fields) fyne.CanvasObject {
	portrait := kit.NewPortrait(f.Host, 72, "", "")
	f.Watch(func() { portrait.SetFace(f.Value().FaceInUse()).Set(f.Value().Title(), f.Value().Picture) })
	icon := kit.NewButton("Icon…", theme.SearchIcon(), func() { pickIcon(f) })
	kit.ShowIf(icon, len(face.Search("")) > 0) // a program built without the icons shows initials
	colour := form.ChoiceVia(f, face.Colours(), func(c face.Colour) string { return wording.Capital(string(c)) },
		func(c *creature.Creature) face.Colour { return c.FaceInUse().Colour },
		func(c *creature.Creature, colour face.Colour) { c.Colour = colour })
	setPicture := func(id record.PictureID) { f.Edit(func(c *creature.Creature) { c.Picture = id }) }
	picture := kit.NewButton("Picture…", theme.MediaPhotoIcon(), func() {
		f.Host.PickPicture("Choose a picture", setPicture)
	})
	remove := kit.NewButton("Remove the picture", theme.DeleteIcon(), func() { setPicture("") }).Quiet()
	suggest := kit.NewButton("Match the name", nil, func() {
		f.Edit(func(c *creature.Creature) { c.Face = face.Face{} })
	}).Quiet()
	return kit.Row(portrait, kit.Stretch(kit.Flow(icon, colour, picture,
		f.ShownIf(func(c *creature.Creature) bool { return c.Picture != "" }, remove),
		f.ShownIf(func(c *creature.Creature) bool { return c.Picture == "" && c.Face != face.Face{} }, suggest))))
}

// iconCell is one icon in the search, with its name.
type iconCell struct {
	kit.Composite
	portrait *kit.Portrait
	name     *kit.Text
}

func newIconCell(host *kit.Host) *iconCell {
	c := &iconCell{portrait: kit.NewPortrait(host, 56, "", "")}
	c.name = kit.Line("").Sized(11).Aligned(fyne.TextAlignCenter)
	c.Compose(c, kit.AtLeast(96, 0, kit.Inset(kit.Tight, kit.Spaced(2, container.NewCenter(c.portrait), c.name))))
	return c
}

// pickIcon searches the whole set. The icon takes the place of any picture, which would hide it.
func pickIcon(f fields) {
	var d *kit.Dialog
	icons, colour := face.Search(""), f.Value().FaceInUse().Colour
	choose := func(i int) {
		if i < len(icons) {
			d.Close()
			f.Edit(func(c *creature.Creature) { c.Icon, c.Picture = icons[i], "" })
		}
	}
	grid := widget.NewGridWrap(func() int { return len(icons) },
		func() fyne.CanvasObject { return newIconCell(f.Host) },
		func(i int, o fyne.CanvasObject) {
			if cell := o.(*iconCell); i < len(icons) {
				cell.portrait.SetFace(face.Face{Icon: icons[i], Colour: colour})
				cell.name.Set(strings.ReplaceAll(icons[i], "-", " "))
			}
		})
	grid.OnSelected = choose
	count := kit.Caption(wording.Count(len(icons), "icon", "icons"))
	query := kit.NewEntry("Search the icons: wolf, skull, robot…", func(text string) {
		icons = face.Search(text)
		count.Set(wording.Count(len(icons), "icon", "icons"))
		grid.ScrollToTop()
		grid.Refresh()
	})
	query.OnSubmitted = func(string) { choose(0) }
	d = f.Host.Open(&kit.Dialog{Title: "Choose an icon", Width: 680, Height: 560, Dismiss: "Cancel", Focus: query,
		Content: kit.Border(kit.Column(query, count), nil, nil, nil, grid)})
}
