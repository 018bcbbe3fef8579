package forecaster

import (
	"errors"
	"fmt"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// missionCard leads a mission's page with the odds of getting through all its fights.
type missionCard struct {
	kit.Composite
	owner *Forecaster

	id         record.ID
	encounters []*encounter.Encounter
	party      forecast.Party
	key        forecast.Key
	slot       kit.Latest

	rung, status *kit.Text
	fought       *kit.Text // says how many fights the odds leave out
	chances      *chances
	hurt         *hurtNote
	details      *kit.Button
}

// Mission gives the card for a mission's page, which is hidden while it has no fights. The card is kept, so that
// building the page again plays no trials unless the odds may have changed. title is asked when it is needed.
func (f *Forecaster) Mission(m *campaign.Mission, title func() string) fyne.CanvasObject {
	if f.mission == nil {
		f.mission = newMissionCard(f)
	}
	c := f.mission
	if m.ID != c.id {
		c.id, c.key = m.ID, forecast.Key{}
		c.showOnly("") // another mission's figures would mislead
	}
	err := c.read(m)
	c.details.OnTapped = func() { f.chain(title(), true, c.encounters...) }
	if kit.ShowIf(c, err != nil || len(c.encounters) > 0); err != nil {
		c.key = forecast.Key{}
		c.explain(err)
	} else {
		c.refresh()
	}
	return c
}

// read gathers the fights that are still ahead, and their Heroes.
func (c *missionCard) read(m *campaign.Mission) error {
	deps := &c.owner.deps
	progress, err := deps.Progress(m)
	if err != nil {
		return err
	}
	c.fought.Set(progress.Note())
	ahead := &campaign.Mission{Scenes: campaign.Fights(progress.Ahead...)}
	if c.encounters, err = forecast.Fights(ahead, deps.Encounters); err != nil {
		return err
	}
	c.party, err = c.owner.party(c.encounters...)
	return err
}

func newMissionCard(f *Forecaster) *missionCard {
	c := &missionCard{owner: f, rung: kit.Title("").Sized(26), status: kit.Caption(""), fought: kit.Caption(""),
		chances: newChances("Gets through"), hurt: f.newHurtNote(func() {}),
		details: kit.NewButton("Forecast the mission…", nil, nil).Quiet()}
	head := kit.Row(kit.Stretch(kit.Heading("The whole mission")), c.details)
	c.Compose(c, kit.Card("", kit.Grid(2, 360, kit.Spaced(0, head, c.rung, c.status, c.fought), c.chances), c.hurt))
	return c
}

func (c *missionCard) refresh() {
	party, encounters, opts := c.party, c.encounters, c.owner.opts
	opts.Mission = true
	if key := party.Key(opts, encounters...); key != c.key {
		c.key = key
		c.status.Set("Playing…")
		plan := func() (*forecast.Plan, error) { return party.Plan(opts, encounters...) }
		c.owner.run(&c.slot, plan, c.show, c.explain)
	}
}

func (c *missionCard) show(now progress) {
	r := &now.result
	c.rung.SetToned(r.Difficulty().String(), toneOf(r.Difficulty()))
	fights := wording.Count(len(r.Encounters), "fight", "fights")
	if len(r.Encounters) > 1 {
		fights += " in order, without sleep"
	}
	c.status.Set(fmt.Sprintf("%s, %s. %s", wording.Count(len(r.Heroes), "Hero", "Heroes"), fights, r.StalemateText()))
	c.chances.set(r.Odds)
	c.hurt.set(r)
	kit.ShowIf(c.chances, true)
}

func (c *missionCard) explain(err error) {
	c.slot.Cancel()
	if errors.Is(err, forecast.ErrNoHeroes) && len(c.party.Heroes) == 0 {
		c.showOnly("Add Heroes to the party to see its odds.")
	} else {
		c.showOnly(kit.Sentence(err))
	}
}

// showOnly puts a sentence in place of the figures.
func (c *missionCard) showOnly(text string) {
	c.rung.Set("")
	c.status.Set(text)
	kit.ShowIf(c.chances, false)
	kit.ShowIf(c.hurt, false)
}
