package compendium

import (
	"fmt"
	"reflect"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/ui/internal/kit"
	"guildhall/ui/internal/kit/creatureform"
	"guildhall/ui/internal/kit/form"
)

// detailPane is the open creature: its fields at the left, and at the right what they add up to.
type detailPane struct {
	*Screen
	view   fyne.CanvasObject
	fields form.Fields[creature.Creature]
	form   *creatureform.Form
	cards  *fyne.Container
	scroll *container.Scroll
	drawn  cardInputs
}

// cardInputs is what the cards were made from.
type cardInputs struct {
	creature creature.Creature
	rules    *guild.Ruleset
	party    []guild.StatBlock
	mentions []kit.Mention
}

func newDetailPane(s *Screen) *detailPane {
	d := &detailPane{Screen: s, fields: form.For(s.host, s.editor.Doc, s.editor.Edit), cards: kit.Column()}
	d.form, d.scroll = creatureform.New(d.fields, s.deps.Creatures), kit.Scrolling(d.cards)
	d.fields.Watch(d.drawCards)
	anyTicked := func() bool { return len(s.listing.ticked) > 0 }
	toolbar := form.Section(d.fields.View, container.NewStack(), anyTicked, func(v *form.View) []fyne.CanvasObject {
		if anyTicked() {
			return []fyne.CanvasObject{s.tickedToolbar(v)}
		}
		return []fyne.CanvasObject{s.creatureToolbar()}
	})
	top := kit.Spaced(0, kit.InsetXY(kit.Margin, kit.Gap, toolbar), widget.NewSeparator())
	d.view = kit.Border(top, nil, nil, nil, container.New(fieldsAndCards{}, d.form, d.scroll))
	return d
}

func (s *Screen) sendButton() fyne.CanvasObject {
	return kit.NewButton("Send to encounter", theme.MailSendIcon(), s.askSend).Primary()
}

func (s *Screen) creatureToolbar() fyne.CanvasObject {
	return kit.Flow(s.sendButton(),
		kit.NewButton("Weaker", theme.MoveDownIcon(), s.weaken),
		kit.NewButton("Stronger", theme.MoveUpIcon(), s.strengthen),
		menuButton("Rescale", theme.ZoomFitIcon(), s.rescaleActions),
		kit.NewButton("Minion version", nil, s.makeMinion),
		kit.NewButton("Duplicate", theme.ContentCopyIcon(), s.duplicate).Quiet(),
		kit.NewButton("Print", theme.DocumentPrintIcon(), s.print).Quiet(),
		kit.NewButton("Delete", theme.DeleteIcon(), s.discard).Quiet())
}

func (s *Screen) tickedToolbar(v *form.View) fyne.CanvasObject {
	count := v.Text(kit.Word("").Bold(), func() string { return fmt.Sprintf("%d ticked", len(s.listing.ticked)) })
	return kit.Flow(kit.InsetXY(kit.Gap, 0, count), s.sendButton(),
		kit.NewButton("Tag", nil, s.askTag),
		kit.NewButton("Print", theme.DocumentPrintIcon(), s.print),
		menuButton("Export", theme.DocumentSaveIcon(), s.exportActions),
		kit.NewButton("Delete", theme.DeleteIcon(), s.discard),
		kit.NewButton("Tick all shown", nil, s.tickAll).Quiet(),
		kit.NewButton("Untick", theme.CancelIcon(), s.untick).Quiet())
}

func (d *detailPane) drawCards() {
	c, r := d.editor.Doc(), d.host.Rules()
	was := d.drawn
	d.drawn = cardInputs{c.Clone(), r, d.heroes(), d.host.Mentions(c.ID)}
	sameCreature := was.creature.ID == c.ID && was.creature.Same(c) && slices.Equal(was.mentions, d.drawn.mentions)
	if sameCreature && was.rules == r && reflect.DeepEqual(was.party, d.drawn.party) {
		return
	}
	cards := []fyne.CanvasObject{Card(d.host, r, c), partyCard(d.host, r, c, d.heroes())}
	if len(d.drawn.mentions) > 0 {
		cards = append(cards, d.host.MentionedIn(c.ID))
	}
	if c.Notes != "" {
		// Notes come last, since they can be long enough to push all else out of sight.
		cards = append(cards, kit.Card("Notes", kit.CardText(c.Notes)))
	}
	if bestiary.OriginOf(c) == bestiary.Edited {
		edited := kit.Row(kit.Stretch(kit.Caption("You have changed this one from the bestiary.")),
			kit.NewButton("Restore the original", theme.HistoryIcon(), d.restoreOriginal).Quiet())
		cards = slices.Insert(cards, 0, kit.Callout(kit.Brass, edited))
	}
	kit.Replace(d.cards, cards...)
	if c.ID != was.creature.ID {
		d.scroll.ScrollToTop()
	}
}

// fieldsAndCards gives the fields a little more than the cards, and puts one above the other where large text
// leaves no room for both.
type fieldsAndCards struct{}

func (fieldsAndCards) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	fields, cards := objects[0], objects[1]
	least, spare := fields.MinSize().Width, size.Width-max(cards.MinSize().Width, kit.Scaled(340))
	if least > spare {
		upper := size.Height * 0.6
		fields.Resize(fyne.NewSize(size.Width, upper))
		cards.Move(fyne.NewPos(0, upper))
		cards.Resize(fyne.NewSize(size.Width, size.Height-upper))
		return
	}
	left := min(max(size.Width*0.54, least), spare)
	fields.Resize(fyne.NewSize(left, size.Height))
	cards.Move(fyne.NewPos(left-kit.Margin/2, 0))
	cards.Resize(fyne.NewSize(size.Width-left+kit.Margin/2, size.Height))
}

func (fieldsAndCards) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().Max(objects[1].MinSize())
}
