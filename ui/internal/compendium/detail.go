package compendium

import (
	"fmt"
	"reflect"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/ui/internal/compendium/internal/card"
	"guildhall/ui/internal/compendium/internal/form"
	"guildhall/ui/internal/kit"
)

// detail is the open creature: its fields at the left, and at the right what they add up to.
type detail struct {
	*Screen
	view      fyne.CanvasObject
	form      *form.Form
	results   *container.Scroll
	cards     *fyne.Container
	drawn     drawn
	bar       *fyne.Container
	one, many fyne.CanvasObject
	ticks     *kit.Text
	restore   fyne.CanvasObject
}

// drawn is what the cards were made from.
type drawn struct {
	creature creature.Creature
	rules    *guild.Ruleset
	party    []guild.StatBlock
}

func newDetail(s *Screen) *detail {
	d := &detail{Screen: s, form: form.New(s.host, s.editor), cards: kit.Column(), ticks: kit.Word("").Bold(), bar: container.NewStack()}
	send := func() fyne.CanvasObject {
		return kit.NewButton("Send to encounter", theme.MailSendIcon(), s.askSend).Primary()
	}
	d.one = kit.Flow(send(),
		kit.NewButton("Weaker", theme.MoveDownIcon(), s.weaken),
		kit.NewButton("Stronger", theme.MoveUpIcon(), s.strengthen),
		kit.MenuButton("Rescale", theme.ZoomFitIcon(), func() []*fyne.MenuItem { return menuOf(s.rescaleActions()) }),
		kit.NewButton("Minion version", nil, s.makeMinion),
		kit.NewButton("Duplicate", theme.ContentCopyIcon(), s.duplicate).Quiet(),
		kit.NewButton("Print", theme.DocumentPrintIcon(), s.print).Quiet(),
		kit.NewButton("Delete", theme.DeleteIcon(), s.discard).Quiet())
	d.many = kit.Flow(kit.InsetXY(kit.Gap, 0, d.ticks), send(),
		kit.NewButton("Tag", nil, s.askTag),
		kit.NewButton("Print", theme.DocumentPrintIcon(), s.print),
		kit.MenuButton("Export", theme.DocumentSaveIcon(), func() []*fyne.MenuItem { return menuOf(s.exportActions()) }),
		kit.NewButton("Delete", theme.DeleteIcon(), s.discard),
		kit.NewButton("Tick all shown", nil, s.tickAll).Quiet(),
		kit.NewButton("Untick", theme.CancelIcon(), s.untick).Quiet())
	d.restore = kit.Callout(kit.Brass, kit.Row(kit.Stretch(kit.Caption("You have changed this one from the bestiary.")),
		kit.NewButton("Restore the original", theme.HistoryIcon(), s.restoreOriginal).Quiet()))
	d.results = kit.Scrolling(d.cards)
	d.view = kit.Border(kit.Spaced(0, kit.InsetXY(kit.Margin, kit.Gap, d.bar), widget.NewSeparator()), nil, nil, nil,
		container.New(halves{}, d.form, d.results))
	return d
}

func (d *detail) update() {
	c, r := d.editor.Doc(), d.host.Rules()
	bar := d.one
	if ticked := len(d.model.ticked); ticked > 0 {
		bar = d.many
		d.ticks.Set(fmt.Sprintf("%d ticked", ticked))
	}
	if len(d.bar.Objects) == 0 || d.bar.Objects[0] != bar {
		kit.Replace(d.bar, bar)
	}
	d.form.Update()
	was := d.drawn
	d.drawn = drawn{c.Clone(), r, d.heroes()}
	if was.creature.ID == c.ID && was.creature.Same(c) && was.rules == r && reflect.DeepEqual(was.party, d.drawn.party) {
		return
	}
	cards := []fyne.CanvasObject{card.New(d.host, r, c), card.Party(d.host, r, c, d.heroes())}
	if c.Notes != "" {
		cards = append(cards, card.Notes(c))
	}
	if bestiary.OriginOf(c) == bestiary.Edited {
		cards = append([]fyne.CanvasObject{d.restore}, cards...)
	}
	kit.Replace(d.cards, cards...)
	if c.ID != was.creature.ID {
		d.results.ScrollToTop()
	}
}

// halves gives the fields a little more than the card, and puts one above the other where large text leaves no room for both.
type halves struct{}

func (halves) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	fields, results := objects[0], objects[1]
	least, spare := fields.MinSize().Width, size.Width-max(results.MinSize().Width, kit.Scaled(340))
	if least > spare {
		upper := size.Height * 0.6
		fields.Resize(fyne.NewSize(size.Width, upper))
		results.Move(fyne.NewPos(0, upper))
		results.Resize(fyne.NewSize(size.Width, size.Height-upper))
		return
	}
	left := min(max(size.Width*0.54, least), spare)
	fields.Resize(fyne.NewSize(left, size.Height))
	results.Move(fyne.NewPos(left-kit.Margin/2, 0))
	results.Resize(fyne.NewSize(size.Width-left+kit.Margin/2, size.Height))
}

func (halves) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().Max(objects[1].MinSize())
}
