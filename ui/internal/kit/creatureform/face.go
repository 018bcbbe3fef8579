package creatureform

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/face"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/form"
)

// FaceFields choose what stands for someone in lists and on tokens: an icon on a colour, or a picture. shown gives
// the name and the face in use, and stored what the GM has chosen.
func FaceFields[T any](
	f form.Fields[T], shown func(*T) (string, face.Face), stored func(*T) (*face.Face, *record.PictureID),
) fyne.CanvasObject {
	inUse := func(value *T) face.Face { _, used := shown(value); return used }
	own := func(value *T) *face.Face { chosen, _ := stored(value); return chosen }
	picture := func(value *T) *record.PictureID { _, id := stored(value); return id }
	portrait := kit.NewPortrait(f.Host, 72, "", "")
	f.Watch(func() {
		name, used := shown(f.Value())
		portrait.SetFace(used).Set(name, *picture(f.Value()))
	})
	icon := kit.NewButton("Icon…", theme.SearchIcon(), func() {
		pickIcon(f.Host, inUse(f.Value()).Colour, func(icon string) {
			f.Edit(func(value *T) { own(value).Icon, *picture(value) = icon, "" }) // a picture would hide it
		})
	})
	kit.ShowIf(icon, len(face.Search("")) > 0) // a program built without the icons shows initials
	colour := form.ChoiceVia(f, face.Colours(), func(c face.Colour) string { return wording.Capital(string(c)) },
		func(value *T) face.Colour { return inUse(value).Colour },
		func(value *T, colour face.Colour) { own(value).Colour = colour })
	setPicture := func(id record.PictureID) { f.Edit(func(value *T) { *picture(value) = id }) }
	choose := kit.NewButton("Picture…", theme.MediaPhotoIcon(), func() {
		f.Host.PickPicture("Choose a picture", setPicture)
	})
	remove := kit.NewButton("Remove the picture", theme.DeleteIcon(), func() { setPicture("") }).Quiet()
	suggest := kit.NewButton("Match the name", nil, func() {
		f.Edit(func(value *T) { *own(value) = face.Face{} })
	}).Quiet()
	return kit.Row(portrait, kit.Stretch(kit.Flow(icon, colour, choose,
		f.ShownIf(func(value *T) bool { return *picture(value) != "" }, remove),
		f.ShownIf(func(value *T) bool { return *picture(value) == "" && *own(value) != face.Face{} }, suggest))))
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

// pickIcon searches the whole set.
func pickIcon(h *kit.Host, colour face.Colour, picked func(icon string)) {
	var d *kit.Dialog
	icons := face.Search("")
	choose := func(i int) {
		if i < len(icons) {
			d.Close()
			picked(icons[i])
		}
	}
	grid := widget.NewGridWrap(func() int { return len(icons) },
		func() fyne.CanvasObject { return newIconCell(h) },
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
	d = h.Open(&kit.Dialog{Title: "Choose an icon", Width: 680, Height: 560, Dismiss: "Cancel", Focus: query,
		Content: kit.Border(kit.Column(query, count), nil, nil, nil, grid)})
}
