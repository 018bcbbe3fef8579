package forecaster

import (
	"errors"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"guildhall/core/guild/campaign"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/forecast"
	"guildhall/core/guild/prep"
	"guildhall/core/record"
	"guildhall/core/wording"
	"guildhall/ui/internal/kit"
)

// missionCard leads a mission's page with the odds of getting through all its fights, and what each will cost.
type missionCard struct {
	kit.Composite
	owner *Forecaster
	// These are the page's. title is asked when it is needed.
	title func() string
	save  func(news, intended string, from, to []encounter.Encounter)
	open  func(prep.Note)

	id    record.ID
	night *prep.Night
	key   forecast.Key
	slot  kit.Latest
	// result is nil until there are figures.
	result *forecast.Result
	final  bool
	// withEveryone is the rung as it last was with nobody away.
	withEveryone *forecast.Difficulty

	odds          fyne.CanvasObject
	figures, rows *fyne.Container
	rung, status  *kit.Text
	fought        *kit.Text // says how many fights the odds leave out
	chances       *chances
	intended      *intendedPicker
	away          *kit.Text
	hurt          *hurtNote
	chart         *courseChart
	attention     *attentionList

	// arrival is the line on the card of one scene.
	arrival      *fyne.Container
	arrivalScene campaign.Key
}

// Mission gives the odds for a mission's page, and what needs attention. The card is kept, so that building the page
// again plays no trials unless the odds may have changed. save stores the mission's intended difficulty, and takes
// some encounters from one state to another. open leads to what a note is about.
func (f *Forecaster) Mission(
	m *campaign.Mission, title func() string,
	save func(news, intended string, from, to []encounter.Encounter), open func(prep.Note),
) fyne.CanvasObject {
	c := f.followMission(m)
	c.title, c.save, c.open = title, save, open
	c.attention.follow(c.night)
	return c
}

// Arrival gives the difficulty of a scene's fight, as the party will arrive at it.
func (f *Forecaster) Arrival(m *campaign.Mission, scene campaign.Key) fyne.CanvasObject {
	c := f.followMission(m)
	c.arrivalScene = scene
	c.showCourse()
	return c.arrival
}

// Night reads what is left of a mission of the active campaign.
func (f *Forecaster) Night(m *campaign.Mission) (*prep.Night, error) {
	c, err := f.deps.Campaign()
	if err != nil {
		return nil, err
	}
	return prep.Read(prep.Sources{Rules: f.host.Rules(), Campaign: &c, Encounters: f.deps.Encounters,
		Heroes: f.deps.Heroes, Progress: f.deps.Progress}, m)
}

func (f *Forecaster) followMission(m *campaign.Mission) *missionCard {
	if f.mission == nil {
		f.mission = newMissionCard(f)
	}
	c := f.mission
	if m.ID != c.id {
		c.id, c.key, c.withEveryone = m.ID, forecast.Key{}, nil
		c.showOnly("") // another mission's figures would mislead
	}
	var err error
	c.night, err = f.Night(m)
	if kit.ShowIf(c.odds, err != nil || len(c.night.Fights) > 0); err != nil {
		c.key = forecast.Key{}
		c.explain(err)
	} else {
		c.fought.Set(c.night.Progress.Note())
		c.refresh()
	}
	return c
}

func newMissionCard(f *Forecaster) *missionCard {
	c := &missionCard{owner: f, rung: kit.Title("").Sized(26), status: kit.Caption(""), fought: kit.Caption(""),
		chances: newChances("Gets through"), hurt: f.newHurtNote(func() {}), chart: newCourseChart(),
		away: kit.Body("").Sized(13).Toned(kit.Warn), rows: kit.Spaced(0), arrival: kit.Column()}
	c.intended = newIntendedPicker(func(name string) { c.save("", name, nil, nil) }, c.tune)
	c.attention = f.newAttentionList(func(note prep.Note) {
		if note.Retunes {
			c.tune()
		} else {
			c.open(note)
		}
	})
	details := kit.NewButton("Forecast the mission…", nil, func() { f.chainOf(c.title(), c.night) }).Quiet()
	tune := kit.NewButton("Tune the night…", nil, c.tune).Primary()
	buttons := kit.Flow(tune, kit.AtLeast(330, 0, c.intended), details)
	c.figures = kit.Column(buttons, c.away, c.hurt, c.chart, c.rows,
		kit.Caption("Each scene's figures are averages of the nights on which the party gets that far."))
	head := kit.Spaced(0, kit.Heading("The whole mission"), c.rung, c.status, c.fought)
	top := kit.Flow(kit.AtLeast(kit.Scaled(210), 0, head), kit.AtLeast(kit.Scaled(450), 0, c.chances))
	c.odds = kit.Card("", top, c.figures)
	c.Compose(c, kit.Column(c.attention, c.odds))
	return c
}

func (c *missionCard) refresh() {
	if c.night == nil {
		return
	}
	party, fights, opts := c.night.Party, c.night.Fights, c.night.Options(c.owner.opts)
	if key := party.Key(opts, fights...); key == c.key {
		c.showCourse() // the scenes may have changed, though the fights have not
	} else {
		c.key, c.result = key, nil
		c.status.Set("Playing…")
		plan := func() (*forecast.Plan, error) { return party.Plan(opts, fights...) }
		c.owner.run(&c.slot, plan, c.show, c.explain)
	}
}

func (c *missionCard) show(now progress) {
	r := &now.result
	c.result, c.final = r, now.final
	c.rung.SetToned(r.Difficulty().String(), toneOf(r.Difficulty()))
	fights := wording.Count(len(r.Encounters), "fight", "fights")
	if len(r.Encounters) > 1 && r.Options.Sleeps == 0 {
		fights += " in order, without sleep"
	}
	c.status.Set(fmt.Sprintf("%s, %s. %s", wording.Count(len(r.Heroes), "Hero", "Heroes"), fights, r.StalemateText()))
	c.chances.set(r.Odds)
	c.hurt.set(r)
	kit.ShowIf(c.chances, true)
	kit.ShowIf(c.figures, true)
	c.showCourse()
}

// showCourse shows what depends on the scenes as well as on the figures.
func (c *missionCard) showCourse() {
	if kit.Replace(c.arrival); c.result == nil || c.night == nil {
		return
	}
	c.showIntended()
	steps := c.night.Course(c.result)
	c.chart.set(steps)
	var rows []fyne.CanvasObject
	for _, step := range steps {
		if step.Result == nil {
			continue
		}
		rung := func() fyne.CanvasObject {
			d := step.Result.Difficulty()
			return kit.AtLeast(kit.Scaled(84), 0, kit.Spaced(0, kit.Row(kit.Chip(d.String(), toneOf(d)))))
		}
		name := kit.Line(fmt.Sprintf("%d. %s", step.Number, step.Result.Name)).Bold()
		row := kit.Row(rung(), kit.Stretch(kit.Spaced(0, name, kit.Caption(step.Summary()))))
		open := func() { c.open(prep.Note{Scene: step.Key}) }
		rows = append(rows, kit.NewChoice(kit.FlatLook, kit.InsetXY(4, 3, row), open))
		if step.Key == c.arrivalScene {
			kit.Replace(c.arrival, kit.Row(rung(), kit.Stretch(kit.Caption(step.Summary()))))
		}
	}
	kit.Replace(c.rows, rows...)
}

func (c *missionCard) showIntended() {
	night, rung := c.night, c.result.Difficulty()
	c.intended.set(night.Mission.Intended, c.result.Odds)
	// Once play has begun, the odds move with the dice, and that is no drift.
	kit.ShowIf(c.intended, night.Progress.Fought == 0)
	away := night.Away()
	c.away.Set("")
	switch {
	case len(away) == 0:
		c.withEveryone = &rung
	case c.withEveryone != nil && *c.withEveryone != rung && night.Mission.Intended == "":
		c.away.Set(fmt.Sprintf("Without %s it is %v. Tune the night to make it %v again.",
			strings.Join(away, " and "), rung, *c.withEveryone))
	}
}

func (c *missionCard) explain(err error) {
	c.slot.Cancel()
	if errors.Is(err, forecast.ErrNoHeroes) && len(c.night.Party.Heroes) == 0 {
		c.showOnly("Add Heroes to the party to see its odds.")
	} else {
		c.showOnly(kit.Sentence(err))
	}
}

// showOnly puts a sentence in place of the figures.
func (c *missionCard) showOnly(text string) {
	c.result = nil
	c.rung.Set("")
	c.status.Set(text)
	kit.Replace(c.arrival)
	kit.ShowIf(c.chances, false)
	kit.ShowIf(c.figures, false)
}
