package windowtest

import (
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/campaign"
	"guildhall/core/guild/combat"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/encounter"
	"guildhall/core/guild/encounter/fight"
	"guildhall/core/guild/grid"
	"guildhall/core/guild/hero"
	"guildhall/core/record"
	"guildhall/storage/library"
	"guildhall/storage/pdf/pdftest"
)

func (d *desk) journal() record.Journal[combat.Command, combat.Event, combat.State] {
	return library.JournalOf[combat.Command, combat.Event, combat.State](d.lib)
}

// step waits until the library's one fight is at a step, and returns its state.
func (d *desk) step(n int) (state combat.State) {
	d.t.Helper()
	d.await("a step to be saved", func() bool {
		fights, err := library.ShelfOf[fight.Record](d.lib).All()
		if d.check(err); len(fights) == 0 {
			return false
		}
		step, cursor, err := d.journal().Current(fights[0].ID)
		d.check(err)
		state = step.State
		return cursor.At == n
	})
	return state
}

func TestAGMsEveningSurvivesAKill(t *testing.T) {
	d := newDesk(t)
	d.start()

	d.click("New Hero")
	d.sees("Concept")
	d.press("Tab")
	d.fill("Brakka Stone")
	d.press("Return")
	d.fill("Barbarian")
	d.press("Return")
	d.click("Finish")
	d.await("the Hero to be saved", func() bool { party, _ := d.lib.Party(); return len(party) == 1 })

	d.press("ctrl+3")
	d.press("ctrl+n")
	d.fill("Quibbler -2/12/500 d4")
	d.press("Return")
	d.await("the creature to be saved",
		func() bool { found, _ := library.Creatures(d.lib).Named("Quibbler"); return len(found) == 1 })

	d.press("ctrl+4")
	d.click("New encounter")
	d.fill("Dispute")
	d.press("Return")
	d.press("plus")
	d.sees("A number and a name")
	d.fill("quibbler")
	d.press("Return")
	d.sees("/12/500 · d4 damage · Tier")
	d.lacks("A number and a name")
	d.press("ctrl+r")
	d.sees("Before initiative")
	d.press("n")
	d.step(1)

	// Each attacks with a real 19, which hits and is no critical.
	for turn := range 2 {
		d.press("a")
		d.fill("n19")
		d.press("Return")
		d.step(2 + 2*turn)
		d.lacks("REAL DICE")
		d.press("n")
		d.step(3 + 2*turn)
	}
	before := d.step(5)
	if h, c := before.Fighters[0], before.Fighters[1]; before.Round != 2 || h.HP == h.MaxHP || c.HP == c.MaxHP {
		t.Fatalf("after a round, the fight is at %+v", before)
	}

	d.kill()
	d.resume()
	d.sees("Round 2")
	d.sees([]string{"Brakka Stone", "Quibbler"}[before.Active-1] + "'s turn")
	if after := d.step(5); !reflect.DeepEqual(before, after) {
		t.Fatalf("the fight was at %+v, and reopens at %+v", before, after)
	}
	for n := 4; n >= 0; n-- {
		d.press("ctrl+z")
		d.step(n)
	}
	d.sees("Before initiative")

	d.press("ctrl+2")
	d.lacks("Before initiative")
	d.press("ctrl+p")
	d.sees("Letter")
	d.press("Return")
	var opened []byte
	d.await("the sheet to be opened", func() bool {
		opened, _ = os.ReadFile(filepath.Join(d.home, "opened"))
		return strings.HasSuffix(string(opened), "\n")
	})
	sheet, err := url.Parse(strings.TrimSpace(string(opened)))
	d.check(err)
	pdftest.Open(t, sheet.Path).Has("Brakka Stone", "Barbarian")
}

// stage saves a fight on a map in which a Hero, on the first square, has the first turn, with a foe on each of the
// rest.
func (d *desk) stage(side int, squares ...grid.Cell) {
	d.t.Helper()
	rules := guild.Rules(guild.GM)
	ada := hero.Hero{Name: "Ada"}
	d.check(d.lib.Save(&ada))
	e := encounter.Encounter{Name: "Standoff", Party: []encounter.Member{{Hero: ada.ID, At: &squares[0]}}}
	var err error
	e.Map, err = grid.New(side, side)
	d.check(err)
	if foes := squares[1:]; len(foes) > 0 {
		ogre, err := creature.Parse(rules, "Ogre +4/12/30 d6")
		d.check(err)
		e.Add(guild.Rules(guild.GM), &ogre, len(foes))
		e.Groups[0].At = foes
	}
	f, opening, err := fight.Begin(rules, &e, []hero.Hero{ada}, &campaign.Campaign{}, 1)
	d.check(err)
	engine, err := combat.Resume(&f.Fight, &opening.State)
	d.check(err)
	start := combat.Command{Kind: combat.Start, Dice: append([]int{20}, slices.Repeat([]int{1}, len(squares)-1)...)}
	opening, err = engine.Play(start)
	d.check(err)
	f.Follow(&opening.State)
	_, err = d.journal().Begin(f, opening)
	d.check(err)
}

// resume starts the app and goes to the fight, which is already on the board if the preferences were saved in time.
func (d *desk) resume() {
	d.t.Helper()
	d.start()
	d.press("ctrl+4")
	d.await("the fight", func() bool {
		shown := d.ask(question{}).Text
		if strings.Contains(shown, "Resume the fight") && strings.Contains(shown, "New encounter") {
			d.click("Resume the fight")
		}
		return strings.Contains(shown, "Next turn")
	})
}

func TestDraggingOutOfReachAnsweringTheThreatResponseAndUndoingBoth(t *testing.T) {
	d := newDesk(t)
	home, away := grid.Cell{X: 6, Y: 5}, grid.Cell{X: 3, Y: 5}
	d.stage(12, home, home.Add(1, 0))
	d.resume()
	opening := d.step(0)

	d.pickUp(home, home.Add(-1, 0), away)
	d.sees("15 ft · 15 ft left")
	d.sees("Threat Response from Ogre")
	d.drop()
	if s := d.step(1); s.Pending.Question != combat.AskThreat || s.Fighters[0].At != home {
		t.Fatalf("after the drag, the fight is at %+v", s)
	}

	d.click("Choose how")
	d.fill("n15 4")
	d.press("Return")
	if ada := d.step(2).Fighters[0]; ada.At != away || ada.HP != ada.MaxHP-4 {
		t.Fatalf("after the response, Ada is %+v", ada)
	}
	d.lacks("REAL DICE")

	d.press("ctrl+z")
	d.step(1)
	d.sees("is leaving the reach of Ogre")
	d.press("ctrl+z")
	if s := d.step(0); !reflect.DeepEqual(s, opening) {
		t.Fatalf("undoing both gives %+v, not %+v", s, opening)
	}
	d.sees("Move 30 ft")
}
