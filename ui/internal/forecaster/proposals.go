package forecaster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/tune"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// proposalList is a dialog of proposals for the panel's encounter, any of which one click applies.
type proposalList struct {
	panel        *Panel
	dialog       *kit.Dialog
	slot         kit.Latest
	status, hurt *kit.Text
	list         *fyne.Container
	want         forecast.Difficulty
}

func (p *Panel) newProposalList(want forecast.Difficulty) *proposalList {
	return &proposalList{panel: p, want: want, status: kit.Body(""), hurt: kit.Caption("").Toned(kit.Warn),
		list: kit.Column()}
}

func (o *proposalList) open(title string, search func(), controls []fyne.CanvasObject, extra ...fyne.CanvasObject) {
	all := forecast.AllDifficulties()
	rungs := kit.NewSegments(all, forecast.Difficulty.String, o.want, func(d forecast.Difficulty) {
		o.want = d
		search()
	})
	top := append([]fyne.CanvasObject{rungs}, controls...)
	content := kit.Column(append(top, o.status, o.hurt, o.list)...)
	o.dialog = o.panel.owner.host.Open(&kit.Dialog{Title: title, Width: 660, Height: 540, Dismiss: "Cancel",
		Content: container.NewVScroll(content), Extra: extra, OnClosed: o.slot.Cancel, OnKey: o.takeKey})
	search()
}

// takeKey moves through the proposals with Up and Down.
func (o *proposalList) takeKey(key *fyne.KeyEvent) bool {
	step, cards := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key.Name], o.list.Objects
	if step == 0 || len(cards) == 0 {
		return false
	}
	host := o.panel.owner.host
	focused, _ := host.Window.Canvas().Focused().(fyne.CanvasObject)
	host.Focus(cards[min(max(slices.Index(cards, focused)+step, 0), len(cards)-1)].(fyne.Focusable))
	return true
}

// find runs a search in the background. none is what to say if it finds nothing.
func (o *proposalList) find(search func(context.Context) ([]tune.Proposal, error), none string) {
	want := o.want
	o.status.SetToned("Playing the candidates…", kit.Muted)
	kit.Replace(o.list)
	kit.Start(o.panel.owner.host, &o.slot, search, func(found []tune.Proposal, err error) {
		switch {
		case errors.Is(err, tune.ErrAlready):
			o.status.SetToned(fmt.Sprintf("It is %v already: %s.", want, want.Meaning()), kit.Ink)
		case err != nil:
			o.status.SetToned(kit.Sentence(err), kit.Bad)
		case len(found) == 0:
			o.status.SetToned(none, kit.Warn)
		default:
			o.status.SetToned(fmt.Sprintf("%v means that %s. Pick one to apply it.", want, want.Meaning()), kit.Muted)
			o.hurt.Set(found[0].Result.HurtText())
			var cards []fyne.CanvasObject
			for i := range found {
				cards = append(cards, o.card(&found[i]))
			}
			kit.Replace(o.list, cards...)
			o.panel.owner.host.Focus(cards[0].(fyne.Focusable))
		}
	})
}

func (o *proposalList) card(p *tune.Proposal) *kit.Choice {
	r := &p.Result
	risks := fmt.Sprintf("Toll %s · any down %v · all down %v · any dead %v · %.1f rounds",
		r.TollText(), r.AnyDown, r.Wipe, r.AnyDead, r.Rounds)
	words := kit.Spaced(2, kit.Body(strings.Join(p.Changes, "\n")).Bold(), kit.Caption(risks))
	win := kit.Spaced(0,
		kit.Word(r.Win.String()).Sized(22).Bold().Toned(toneOf(r.Difficulty())).Aligned(fyne.TextAlignTrailing),
		kit.Word("to win, "+r.Win.MarginText()).Sized(11).Toned(kit.Muted).Aligned(fyne.TextAlignTrailing))
	return kit.NewChoice(kit.CardLook, kit.InsetXY(12, 8, kit.Row(kit.Stretch(words), win)), func() {
		o.dialog.Close()
		o.panel.apply(p)
	})
}

func (p *Panel) apply(proposal *tune.Proposal) {
	p.edit(func(e *encounter.Encounter) { e.Groups = proposal.Groups })
	p.owner.host.Toast(fmt.Sprintf("Now %v. %s undoes it.", proposal.Result.Difficulty(), kit.Ctrl(fyne.KeyZ)))
}

// tune offers the smallest changes that give the encounter a difficulty.
func (p *Panel) tune(want forecast.Difficulty) {
	o := p.newProposalList(want)
	o.open("Tune "+p.encounter.Title(), func() {
		party, e, want, opts := p.party, p.encounter, o.want, p.owner.opts
		o.find(func(ctx context.Context) ([]tune.Proposal, error) { return tune.Adjust(ctx, party, &e, want, opts) },
			fmt.Sprintf("No small change makes these foes %v for this party. Try other creatures, or Suggest.", want))
	}, nil)
}

// suggest offers encounters built from the compendium, in place of the foes that are there.
func (p *Panel) suggest() {
	all, err := p.owner.deps.Creatures.All()
	if p.owner.host.Fail(err) {
		return
	}
	o := p.newProposalList(forecast.Tricky)
	var setting *kit.Select[string]
	search := func() {
		party, e, want, opts, from := p.party, p.encounter, o.want, p.owner.opts, tune.InSetting(all, setting.Value())
		opts.Seed = p.owner.host.Seed()
		none := "None of the creatures drawn makes a %v fight for this party. Draw again, or try another setting."
		o.find(func(ctx context.Context) ([]tune.Proposal, error) {
			return tune.Suggest(ctx, party, &e, from, want, opts)
		}, fmt.Sprintf(none, want))
	}
	settings, current := append([]string{""}, tune.Settings(all)...), ""
	if groups := p.encounter.Groups; len(groups) > 0 && slices.Contains(settings, tune.SettingOf(&groups[0].Creature)) {
		current = tune.SettingOf(&groups[0].Creature)
	}
	label := func(s string) string { return wording.Capital(cmp.Or(s, "any setting")) }
	setting = kit.NewSelect(settings, label, current, func(string) { search() })
	note := kit.Caption("")
	if p.encounter.HasFoes() {
		note.Set("A suggestion replaces the foes. The party, allies and map stay.")
	}
	o.open("Suggest an encounter", search, []fyne.CanvasObject{kit.Row(setting, kit.Stretch(note))},
		kit.NewButton("Draw again", theme.ViewRefreshIcon(), search))
}
