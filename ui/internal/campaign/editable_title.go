package campaign

import (
	"cmp"

	"fyne.io/fyne/v2/theme"

	"guildhall/ui/internal/kit"
)

// editableTitle is a page's title, which turns into its field when tapped.
type editableTitle struct {
	kit.Composite
	host  *kit.Host
	field *kit.Entry
	shown *kit.Choice
}

// newEditableTitle shows a field's text as a title, or its placeholder while it is empty.
func (d *editor) newEditableTitle(field *kit.Entry) *editableTitle {
	n, title := &editableTitle{host: d.host, field: field}, kit.Title("").Sized(24)
	row := kit.Row(kit.NewIcon(theme.DocumentCreateIcon(), kit.Ink), kit.Stretch(title))
	n.shown = kit.NewChoice(kit.FlatLook, kit.InsetXY(4, 1, row), n.edit)
	field.OnLeft = func() {
		title.Set(cmp.Or(field.Text, field.PlaceHolder))
		n.turn(false)
	}
	field.OnSubmitted = func(string) { d.host.Window.Canvas().Unfocus() }
	title.Text, field.Hidden = cmp.Or(field.Text, field.PlaceHolder), true
	n.Compose(n, kit.Column(n.shown, field))
	return n
}

func (n *editableTitle) turn(editing bool) {
	kit.ShowIf(n.field, editing)
	kit.ShowIf(n.shown, !editing)
	n.Refresh()
}

// edit puts the cursor in the field.
func (n *editableTitle) edit() {
	n.turn(true)
	n.host.Focus(n.field)
	n.field.SelectAll()
}
