package campaign_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"

	"guildhall/core/dice"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/campaign/sample"
	"guildhall/core/guild/chase"
	"guildhall/core/guild/hero"
	"guildhall/storage/library"
)

// drive is a chase that has ended, with its results still to save.
type drive struct {
	*testing.T
	campaign.ChaseStore
	*campaign.ChaseSession
	reopen func()
}

// newDrive has Ada, with 10 HP, 3 temporary HP and 2 patches, flee in a vehicle of 25 HP.
func newDrive(t *testing.T, ending func(*chase.State)) *drive {
	lib, err := library.Open(filepath.Join(t.TempDir(), "library.db"))
	must(t, err)
	t.Cleanup(func() { lib.Close() })
	d := &drive{T: t, ChaseStore: campaign.ChaseStore{
		Chases: library.ShelfOf[campaign.ChaseRecord](lib), Heroes: library.ShelfOf[hero.Hero](lib),
		Journal:   library.JournalOf[chase.Command, chase.Event, chase.State](lib),
		Campaigns: library.ShelfOf[campaign.Campaign](lib)}}
	c, h := party(t, 0), scout()
	_, unread := sample.Mission(book, c)
	must(t, unread)
	h.TempHP, h.Sleeps = 3, 5
	must(t, lib.Save(c, h))
	quarry, pursuer := c.Vehicles[0].Crewed(book, c.Ride(book, h)), chase.OnFoot(c.Ride(book, &hero.Hero{}))
	ch := chase.Chase{Rules: book, Vehicles: []chase.Vehicle{quarry, pursuer}}
	state, err := ch.Open(2, 1)
	must(t, err)
	ending(&state)
	id, err := d.Begin(ch, state)
	must(t, err)
	d.reopen = func() {
		_, d.ChaseSession, err = d.Open(book, c.ID, id)
		must(t, err)
	}
	d.reopen()
	must(t, d.Play(chase.Command{Verb: chase.End, Outcome: chase.CalledOff}))
	return d
}

func crash(s *chase.State) {
	seat := &s.Runs[0].Crew[0]
	s.Runs[0].HP, seat.HP, seat.TempHP, seat.Patches = 20, 6, 0, 1
}

func (d *drive) read() (*campaign.Campaign, *hero.Hero) {
	c, err := d.Campaigns.Get("c")
	h, unread := d.Heroes.Get(ada)
	must(d.T, errors.Join(err, unread))
	return &c, &h
}

func (d *drive) edit(change func(*campaign.Campaign, *hero.Hero)) {
	c, h := d.read()
	change(c, h)
	must(d.T, errors.Join(d.Campaigns.Put(c), d.Heroes.Put(h)))
}

// has checks the vehicle's HP, and Ada's HP, temporary HP and patches.
func (d *drive) has(when string, values ...int) {
	d.Helper()
	c, h := d.read()
	got := [4]int{c.Vehicles[0].HP(book), h.Sheet(book).HP, h.TempHP, c.Carrying(ada, campaign.Patch)}
	want(d.T, "what they have "+when, got, [4]int(values))
}

func (d *drive) move(move func() ([]string, error), leftAlone int) {
	d.Helper()
	left, err := move()
	must(d.T, err)
	want(d.T, fmt.Sprint("the count of ", left), len(left), leftAlone)
}

func TestAChasesResultsAreSavedUndoneAndRedone(t *testing.T) {
	d := newDrive(t, crash)
	must(t, d.SaveResults())
	d.has("after saving", 20, 6, 0, 1)
	d.reopen()
	d.move(d.Undo, 0)
	d.has("after undo", 25, 10, 3, 2)
	d.move(d.Redo, 0)
	d.has("after redo", 20, 6, 0, 1)

	d.edit(func(c *campaign.Campaign, h *hero.Hero) { c.Vehicles[0].Damage, h.Wounds = 9, 7 })
	d.move(d.Undo, 2)
	d.has("after undo, having changed", 16, 3, 0, 2)
}

func TestAChaseLeavesAloneWhatHasChangedSince(t *testing.T) {
	d := newDrive(t, crash)
	d.edit(func(c *campaign.Campaign, h *hero.Hero) {
		c.Vehicles[0].Damage = 1
		c.Ledger = append(c.Ledger, campaign.Entry{Item: campaign.Patch, Hero: ada, Count: 2})
		h.Sleep()
	})
	must(t, d.SaveResults())
	d.has("by default", 24, 10, 0, 4)
	d.move(d.Undo, 0)
	results, err := d.Results()
	must(t, err)
	for _, r := range results {
		d.Overrule(r.Key, true)
	}
	must(t, d.SaveResults())
	d.has("when overruled", 20, 6, 0, 3)
}

func TestADeathInAChaseIsSaved(t *testing.T) {
	d := newDrive(t, func(s *chase.State) { s.Runs[0].Crew[0].HP, s.Runs[0].Crew[0].Dead = -3, true })
	must(t, d.SaveResults())
	_, h := d.read()
	want(t, "Ada's death", h.Dead, true)
	d.move(d.Undo, 0)
	_, h = d.read()
	want(t, "Ada's death after undo", h.Dead, false)
}

func TestAVersion1ChaseKeptNoReceipt(t *testing.T) {
	d := newDrive(t, crash)
	must(t, d.SaveResults())
	d.edit(func(_ *campaign.Campaign, h *hero.Hero) { h.Sleeps = 0 })
	forget := func() {
		all, err := d.Chases.All()
		all[0].Results = campaign.Results{}
		must(t, errors.Join(err, d.Chases.Put(&all[0])))
		d.reopen()
	}
	forget()
	d.move(d.Undo, 0)
	d.has("after undo", 25, 10, 3, 2)
	forget()
	d.edit(func(_ *campaign.Campaign, h *hero.Hero) { h.Wounds = 1 })
	d.move(d.Redo, 1)
	d.has("after redo", 20, 9, 3, 1)
}

func TestTemporaryHPIsLostFirstInAChase(t *testing.T) {
	c, h := party(t, 0), scout()
	h.TempHP = 3
	ch := chase.Chase{Rules: book,
		Vehicles: []chase.Vehicle{chase.OnFoot(c.Ride(book, h)), chase.OnFoot(c.Ride(book, &hero.Hero{}))}}
	start, err := ch.Open(2, 1)
	must(t, err)
	cart := chase.Obstacle{TN: 11, Damage: dice.D(1, 6)}
	end, _, err := ch.Apply(start, chase.Command{Verb: chase.Obstruct, Obstacle: cart, Faces: []int{1, 5}})
	must(t, err)
	want(t, "the toll", ch.Losses(end, 0, 0), chase.Losses{HP: 2, TempHP: 3})
}

func TestCreditsExpireOnlyWhenTheMissionIsOver(t *testing.T) {
	c := party(t, 0)
	must(t, c.CloseNight(web, campaign.Night{Heroes: both}))
	want(t, "the purse in mid-mission", adas(c), 4000)
	must(t, c.CloseNight(web, campaign.Night{Heroes: both, MissionOver: true}))
	want(t, "the purse after the mission", adas(c), 0)
}
