package forecaster

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"guildhall/core/guild/creature"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/prep"
	"guildhall/core/guild/tune"
	"guildhall/ui/internal/kit"
)

// nightTuning is the dialog that previews a night's fights at another difficulty, and applies that as one step.
type nightTuning struct {
	card        *missionCard
	night       *prep.Night
	compendium  []creature.Creature
	want        forecast.Difficulty
	onlyNumbers bool
	slot        kit.Latest
	// found is nil until the search has ended.
	found *tune.NightProposal

	dialog  *kit.Dialog
	status  *kit.Text
	bar     *widget.ProgressBar
	preview *fyne.Container
}

// tune begins with the rung that the night is meant to have, or had with everyone there, or else has.
func (c *missionCard) tune() {
	host := c.owner.host
	all, err := c.owner.deps.Creatures.All()
	if host.Fail(err) {
		return
	}
	t := &nightTuning{card: c, night: c.night, compendium: all, want: forecast.Standard,
		status: kit.Body(""), bar: widget.NewProgressBar(), preview: kit.Column()}
	if intended, ok := tune.Intended(c.night.Mission.Intended); ok {
		t.want = intended
	} else if c.withEveryone != nil && len(c.night.Away()) > 0 {
		t.want = *c.withEveryone
	}
	ladder := forecast.AllDifficulties()
	rungs := kit.NewSegments(ladder, forecast.Difficulty.String, t.want, func(d forecast.Difficulty) {
		t.want = d
		t.search()
	})
	keep := kit.NewCheck("Only counts and numbers", false, func(on bool) {
		t.onlyNumbers = on
		t.search()
	})
	content := kit.Border(kit.Row(kit.Stretch(rungs), keep), nil, nil, nil, kit.Scrolling(t.status, t.bar, t.preview))
	t.dialog = host.Open(&kit.Dialog{Title: "Tune the night", Width: 820, Height: 680, Content: content,
		Confirm: "Apply", OnConfirm: t.apply, OnClosed: t.slot.Cancel})
	t.search()
}

func (t *nightTuning) search() {
	host, request := t.card.owner.host, t.night.Tuning(t.want, t.compendium, t.card.owner.opts)
	request.OnlyNumbers, t.found = t.onlyNumbers, nil
	t.dialog.ClearProblem()
	t.status.SetToned(fmt.Sprintf("Balancing the fights to make the night %v…", t.want), kit.Muted)
	t.bar.SetValue(0)
	t.bar.Show()
	kit.Replace(t.preview)
	kit.Start(host, &t.slot, func(ctx context.Context) (tune.NightProposal, error) {
		t.card.owner.searching.Lock()
		defer t.card.owner.searching.Unlock()
		request.Progress = progressOn(ctx, host, t.bar)
		return tune.Night(ctx, request)
	}, func(found tune.NightProposal, err error) {
		if t.bar.Hide(); err != nil {
			t.status.SetToned(kit.Sentence(err), kit.Bad)
			return
		}
		t.found = &found
		t.show()
	})
}

func (t *nightTuning) show() {
	r := &t.found.Result
	odds := fmt.Sprintf("the party gets through %v of the time (%s).", r.Win, r.Win.MarginText())
	if r.Difficulty() == t.want {
		t.status.SetToned(fmt.Sprintf("%v: %s %s", t.want, odds, r.HurtText()), kit.Ink)
	} else {
		t.status.SetToned(fmt.Sprintf("The nearest that tuning gets is %v: %s Unlock some foes, or change the fights.",
			r.Difficulty(), odds), kit.Warn)
	}
	chart := newCourseChart()
	chart.set(t.night.Course(r))
	cards := []fyne.CanvasObject{chart}
	for i := range t.found.Fights {
		f, changes := &t.found.Fights[i], "No change"
		if len(f.Changes) > 0 {
			changes = strings.Join(f.Changes, "\n")
		}
		words := kit.Spaced(2, kit.Body(f.Encounter.Title()).Bold(), kit.Body(changes).Sized(13))
		cards = append(cards, kit.Framed(kit.Hairline, withFigures(words, r.Encounters[f.Place].Odds)))
	}
	kit.Replace(t.preview, cards...)
}

func (t *nightTuning) apply() error {
	if t.found == nil {
		return errors.New("the fights are not balanced yet")
	}
	rung := t.found.Result.Difficulty()
	from, to := t.night.Edits(t.found)
	t.card.save(fmt.Sprintf("The night is %v.", rung), rung.String(), from, to)
	return nil
}
