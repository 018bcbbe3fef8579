package forecaster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/ui/internal/kit"
)

// offers is a dialog of proposals for the panel's encounter, any of which one click applies.
type offers struct {
	panel  *Panel
	dialog *kit.Dialog
	slot   kit.Latest
	status *kit.Text
	list   *fyne.Container
	want   forecast.Difficulty
}

func (p *Panel) newOffers(want forecast.Difficulty) *offers {
	return &offers{panel: p, want: want, status: kit.Body(""), list: kit.Column()}
}

func (o *offers) open(title string, search func(), controls []fyne.CanvasObject, extra ...fyne.CanvasObject) {
	rungs := kit.NewSegments(forecast.AllDifficulties(), forecast.Difficulty.String, o.want, func(d forecast.Difficulty) {
		o.want = d
		search()
	})
	content := kit.Column(slices.Concat([]fyne.CanvasObject{rungs}, controls, []fyne.CanvasObject{o.status, o.list})...)
	o.dialog = o.panel.desk.host.Open(&kit.Dialog{Title: title, Width: 660, Height: 540, Dismiss: "Cancel",
		Content: container.NewVScroll(content), Extra: extra, OnClosed: o.slot.Cancel, OnKey: o.takeKey})
	search()
}

// takeKey moves through the proposals with Up and Down.
func (o *offers) takeKey(key *fyne.KeyEvent) bool {
	step, cards := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key.Name], o.list.Objects
	if step == 0 || len(cards) == 0 {
		return false
	}
	host := o.panel.desk.host
	focused, _ := host.Window.Canvas().Focused().(fyne.CanvasObject)
	host.Focus(cards[min(max(slices.Index(cards, focused)+step, 0), len(cards)-1)].(fyne.Focusable))
	return true
}

// find runs a search in the background. none is what to say if it finds nothing.
func (o *offers) find(search func(context.Context) ([]forecast.Proposal, error), none string) {
	want := o.want
	o.status.SetToned("Playing the candidates…", kit.Muted)
	kit.Replace(o.list)
	kit.Start(o.panel.desk.host, &o.slot, search, func(found []forecast.Proposal, err error) {
		switch {
		case errors.Is(err, forecast.ErrAlready):
			o.status.SetToned(fmt.Sprintf("It is %v already: %s.", want, bandText(want)), kit.Ink)
		case err != nil:
			o.status.SetToned(kit.Sentence(err), kit.Bad)
		case len(found) == 0:
			o.status.SetToned(none, kit.Warn)
		default:
			o.status.SetToned(fmt.Sprintf("%v means that %s. Pick one to apply it.", want, bandText(want)), kit.Muted)
			var cards []fyne.CanvasObject
			for i := range found {
				cards = append(cards, o.card(&found[i]))
			}
			kit.Replace(o.list, cards...)
			o.panel.desk.host.Focus(cards[0].(fyne.Focusable))
		}
	})
}

func (o *offers) card(p *forecast.Proposal) *kit.Choice {
	r := &p.Result
	words := kit.Spaced(2, kit.Body(strings.Join(p.Changes, "\n")).Bold(),
		kit.Caption(fmt.Sprintf("Anyone down %v · anyone dead %v · %.1f rounds", r.AnyDown, r.AnyDead, r.Rounds)))
	win := kit.Spaced(0, kit.Word(r.Win.String()).Sized(22).Bold().Toned(toneOf(r.Difficulty())).Aligned(fyne.TextAlignTrailing),
		kit.Word("to win, "+r.Win.MarginText()).Sized(11).Toned(kit.Muted).Aligned(fyne.TextAlignTrailing))
	return kit.NewChoice(kit.CardLook, kit.InsetXY(12, 8, kit.Row(kit.Stretch(words), win)), func() {
		o.dialog.Close()
		o.panel.apply(p)
	})
}

func (p *Panel) apply(proposal *forecast.Proposal) {
	p.edit(func(e *encounter.Encounter) { e.Groups = proposal.Groups })
	p.desk.host.Toast(fmt.Sprintf("Now %v. %s undoes it.", proposal.Result.Difficulty(), kit.Ctrl(fyne.KeyZ)))
}

// tune offers the smallest changes that give the encounter a difficulty.
func (p *Panel) tune(want forecast.Difficulty) {
	o := p.newOffers(want)
	o.open("Tune "+p.encounter.Title(), func() {
		table, e, want, opts := p.table, p.encounter, o.want, p.desk.opts
		o.find(func(ctx context.Context) ([]forecast.Proposal, error) { return table.Tune(ctx, &e, want, opts) },
			fmt.Sprintf("No small change makes these foes %v for this party. Try other creatures, or Suggest.", want))
	}, nil)
}

const anySetting = "Any setting"

// suggest offers encounters built from the compendium, in place of the foes that are there.
func (p *Panel) suggest() {
	all, err := p.desk.deps.Creatures.All()
	if p.desk.host.Fail(err) {
		return
	}
	o := p.newOffers(forecast.Tricky)
	var setting *kit.Select[string]
	search := func() {
		table, e, want, opts, chosen := p.table, p.encounter, o.want, p.desk.opts, setting.Value()
		opts.Seed = p.desk.host.Seed()
		from := slices.DeleteFunc(slices.Clone(all), func(c creature.Creature) bool { return chosen != anySetting && settingOf(&c) != chosen })
		o.find(func(ctx context.Context) ([]forecast.Proposal, error) {
			return table.Suggest(ctx, &e, from, want, opts)
		},
			fmt.Sprintf("None of the creatures drawn makes a %v fight for this party. Draw again, or try another setting.", want))
	}
	settings, current := settingsOf(all), anySetting
	if len(p.encounter.Groups) > 0 && slices.Contains(settings, settingOf(&p.encounter.Groups[0].Creature)) {
		current = settingOf(&p.encounter.Groups[0].Creature)
	}
	setting = kit.NewSelect(settings, func(s string) string { return s }, current, func(string) { search() })
	note := kit.Caption("")
	if slices.ContainsFunc(p.encounter.Groups, func(g encounter.Group) bool { return !g.Ally }) {
		note.Set("A suggestion replaces the foes. The party, allies and map stay.")
	}
	o.open("Suggest an encounter", search, []fyne.CanvasObject{kit.Row(setting, kit.Stretch(note))},
		kit.NewButton("Draw again", theme.ViewRefreshIcon(), search))
}

func settingOf(c *creature.Creature) string {
	return kit.Capital(strings.ToLower(strings.TrimSpace(c.Setting)))
}

func settingsOf(all []creature.Creature) []string {
	var settings []string
	for i := range all {
		if s := settingOf(&all[i]); s != "" && s != anySetting {
			settings = append(settings, s)
		}
	}
	slices.Sort(settings)
	return append([]string{anySetting}, slices.Compact(settings)...)
}
