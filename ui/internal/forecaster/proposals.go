package forecaster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/creature"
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
	bar          *widget.ProgressBar
	list         *fyne.Container
	want         forecast.Difficulty
}

func (p *Panel) newProposalList(want forecast.Difficulty) *proposalList {
	return &proposalList{panel: p, want: want, status: kit.Body(""), hurt: kit.Caption("").Toned(kit.Warn),
		bar: widget.NewProgressBar(), list: kit.Column()}
}

func (o *proposalList) open(title string, search func(), controls []fyne.CanvasObject, extra ...fyne.CanvasObject) {
	all := forecast.AllDifficulties()
	rungs := kit.NewSegments(all, forecast.Difficulty.String, o.want, func(d forecast.Difficulty) {
		o.want = d
		search()
	})
	top := kit.Column(slices.Concat([]fyne.CanvasObject{rungs}, controls)...)
	content := kit.Border(top, nil, nil, nil, kit.Scrolling(o.status, o.bar, o.hurt, o.list))
	o.dialog = o.panel.owner.host.Open(&kit.Dialog{Title: title, Width: 820, Height: 680, Dismiss: "Cancel",
		Content: content, Extra: extra, OnClosed: o.slot.Cancel, OnKey: o.takeKey})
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

// request asks for the rung that is picked, for the panel's encounter.
func (o *proposalList) request(from []creature.Creature) tune.Request {
	p := o.panel
	return tune.Request{Party: p.party, Encounter: new(p.encounter), Want: o.want, Compendium: from,
		Options: p.owner.opts}
}

// find runs a search in the background. none is what to say if it finds nothing.
func (o *proposalList) find(
	search func(context.Context, tune.Request) ([]tune.Proposal, error), request tune.Request, none string,
) {
	host, want := o.panel.owner.host, request.Want
	o.status.SetToned(fmt.Sprintf("Trying ways to make it %v…", want), kit.Muted)
	o.hurt.Set("")
	o.bar.SetValue(0)
	o.bar.Show()
	kit.Replace(o.list)
	kit.Start(host, &o.slot, func(ctx context.Context) ([]tune.Proposal, error) {
		o.panel.owner.searching.Lock()
		defer o.panel.owner.searching.Unlock()
		request.Progress = progressOn(ctx, host, o.bar)
		return search(ctx, request)
	}, func(found []tune.Proposal, err error) {
		switch o.bar.Hide(); {
		case errors.Is(err, tune.ErrAlready):
			o.status.SetToned(fmt.Sprintf("It is %v already: %s.", want, want.Meaning()), kit.Ink)
			if request.Encounter.Intended != want.String() {
				kit.Replace(o.list, kit.NewChoice(kit.CardLook, kit.InsetXY(12, 8, kit.Spaced(2,
					kit.Body(fmt.Sprintf("Keep it %v", want)).Bold(),
					kit.Caption("Nothing changes, and the forecast will say if it drifts."))), func() {
					o.dialog.Close()
					o.panel.intend(want.String())
				}))
			}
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
			host.Focus(cards[0].(fyne.Focusable))
		}
	})
}

func (o *proposalList) card(p *tune.Proposal) *kit.Choice {
	r := &p.Result
	risks := fmt.Sprintf("Any down %v · all down %v · any dead %v", r.AnyDown, r.Wipe, r.AnyDead)
	words := kit.Spaced(2, kit.Body(p.Title).Bold(), kit.Body(strings.Join(p.Changes, "\n")).Sized(13),
		kit.Caption(risks))
	return kit.NewChoice(kit.CardLook, withFigures(words, r.Odds), func() {
		o.dialog.Close()
		o.panel.apply(p)
	})
}

// withFigures puts a fight's chance, toll and rounds beside some words.
func withFigures(words fyne.CanvasObject, o forecast.Odds) fyne.CanvasObject {
	figure := func(width float32, value, label string, tone kit.Tone) fyne.CanvasObject {
		return kit.AtLeast(kit.Scaled(width), 0, kit.Spaced(0,
			kit.Word(value).Sized(19).Bold().Toned(tone).Aligned(fyne.TextAlignTrailing),
			kit.Word(label).Sized(11).Toned(kit.Muted).Aligned(fyne.TextAlignTrailing)))
	}
	return kit.InsetXY(12, 8, kit.Row(kit.Stretch(words),
		figure(82, o.Win.String(), "to win, "+o.Win.MarginText(), toneOf(o.Difficulty())),
		figure(50, o.TollText(), "toll", kit.Ink), figure(46, fmt.Sprintf("%.1f", o.Rounds), "rounds", kit.Ink)))
}

// progressOn shows the progress of a search on a bar, until the search is cancelled.
func progressOn(ctx context.Context, host *kit.Host, bar *widget.ProgressBar) func(share float64) {
	return func(share float64) {
		host.Tasks.Do(func() {
			if ctx.Err() == nil {
				bar.SetValue(share)
			}
		})
	}
}

func (p *Panel) apply(proposal *tune.Proposal) {
	p.edit(proposal.Apply)
	p.owner.host.Toast(fmt.Sprintf("Now %v. %s undoes it.", proposal.Result.Difficulty(), kit.Ctrl(fyne.KeyZ)))
}

// tune offers different ways to give the encounter a difficulty.
func (p *Panel) tune(want forecast.Difficulty) {
	all, err := p.owner.deps.Creatures.All()
	if p.owner.host.Fail(err) {
		return
	}
	none := "No change that a GM would run makes these foes %v for this party. Try other creatures, or Suggest."
	if slices.ContainsFunc(p.encounter.Groups, isLockedFoe) {
		none = "Nothing makes this fight %v while the locked foes stay as they are. Unlock one, and try again."
	}
	o := p.newProposalList(want)
	o.open("Tune "+p.encounter.Title(), func() { o.find(tune.Propose, o.request(all), fmt.Sprintf(none, o.want)) }, nil)
}

func isLockedFoe(g encounter.Group) bool { return g.Locked && !g.Ally }

// suggest offers encounters built from the compendium, in place of the foes that are there.
func (p *Panel) suggest() {
	all, err := p.owner.deps.Creatures.All()
	if p.owner.host.Fail(err) {
		return
	}
	o := p.newProposalList(forecast.Tricky)
	if intended, ok := tune.Intended(p.encounter.Intended); ok {
		o.want = intended
	}
	var setting *kit.Select[string]
	search := func() {
		request := o.request(tune.InSetting(all, setting.Value()))
		request.Options.Seed = p.owner.host.Seed()
		none := "None of the creatures drawn makes a %v fight for this party. Draw again, or try another setting."
		o.find(tune.Suggest, request, fmt.Sprintf(none, o.want))
	}
	settings, current := append([]string{""}, tune.Settings(all)...), tune.SettingOfEncounter(&p.encounter)
	if !slices.Contains(settings, current) {
		current = ""
	}
	label := func(s string) string { return wording.Capital(cmp.Or(s, "any setting")) }
	setting = kit.NewSelect(settings, label, current, func(string) { search() })
	note := kit.Caption("")
	if p.encounter.HasFoes() {
		note.Set("A suggestion replaces the foes who are not locked. The party, allies and map stay.")
	}
	o.open("Suggest an encounter", search, []fyne.CanvasObject{kit.Row(setting, kit.Stretch(note))},
		kit.NewButton("Draw again", theme.ViewRefreshIcon(), search))
}
