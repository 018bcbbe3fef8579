package forecaster

import (
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/prep"
	"guildhall/ui/internal/kit"
)

// attentionList says what needs attention before a mission is played. It is hidden while nothing does.
type attentionList struct {
	kit.Composite
	owner *Forecaster
	open  func(prep.Note)
	// most is how many notes it shows until the GM asks for all.
	most int
	rows *fyne.Container

	notes, drifts []prep.Note
	key           driftKey
	slot          kit.Latest
}

// driftKey is equal for two nights whose drifts are the same.
type driftKey struct {
	odds  forecast.Key
	names string
}

// Attention lists what needs attention in a mission, for the dialog that prints it. open leads to what a note is about.
// stop ends its work in the background.
func (f *Forecaster) Attention(m *campaign.Mission, open func(prep.Note)) (list fyne.CanvasObject, stop func()) {
	l := f.newAttentionList(open)
	night, err := f.Night(m)
	f.host.Fail(err)
	l.follow(night)
	return l, l.slot.Cancel
}

func (f *Forecaster) newAttentionList(open func(prep.Note)) *attentionList {
	l := &attentionList{owner: f, open: open, most: 3, rows: kit.Spaced(0)}
	l.Compose(l, kit.Callout(kit.Warn, kit.Label("Needs attention"), l.rows))
	return l
}

// follow shows at once what can be seen, and any drift once trials have shown it. The night may be nil.
func (l *attentionList) follow(night *prep.Night) {
	defer l.show()
	if night == nil {
		l.slot.Cancel()
		l.notes, l.drifts, l.key = nil, nil, driftKey{}
		return
	}
	opts := l.owner.opts
	key := driftKey{night.Party.Key(night.Options(opts), night.Fights...), night.Mission.Intended}
	for _, e := range night.Fights {
		key.names += fmt.Sprintln(e.ID, e.Title(), e.Intended)
	}
	if l.notes = night.Attention(); key == l.key {
		return
	}
	l.key, l.drifts = key, nil
	kit.Start(l.owner.host, &l.slot, func(ctx context.Context) ([]prep.Note, error) { return night.Drifts(ctx, opts) },
		func(drifts []prep.Note, err error) {
			if l.drifts = drifts; err != nil {
				l.drifts = []prep.Note{{Text: kit.Sentence(err)}}
			}
			l.show()
		})
}

func (l *attentionList) show() {
	all := slices.Concat(l.drifts, l.notes)
	var rows []fyne.CanvasObject
	for i, note := range all {
		if i == l.most && len(all) > l.most+1 {
			rows = append(rows, kit.Row(kit.Link(fmt.Sprintf("%d more", len(all)-i), func() {
				l.most = len(all)
				l.show()
			})))
			break
		}
		row := kit.Row(kit.Stretch(kit.Body(note.Text).Sized(13)), kit.NewIcon(theme.NavigateNextIcon(), kit.Muted))
		rows = append(rows, kit.NewChoice(kit.FlatLook, kit.InsetXY(4, 2, row), func() { l.open(note) }))
	}
	kit.Replace(l.rows, rows...)
	kit.ShowIf(l, len(all) > 0)
}
