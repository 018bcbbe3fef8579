package exchange_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
	"guildhall/storage/exchange"
	"guildhall/storage/library"
)

var rules = guild.Rules(guild.GM)

// gm is a library and a folder of files.
type gm struct {
	*testing.T
	lib *library.Library
	dir string
}

func newGM(t *testing.T) gm {
	g := gm{T: t, dir: t.TempDir()}
	lib, err := library.Open(filepath.Join(g.dir, "library.db"))
	g.must(err)
	t.Cleanup(func() { lib.Close() })
	g.lib = lib
	return g
}

func (g gm) must(err error) {
	if g.Helper(); err != nil {
		g.Fatal(err)
	}
}

func (g gm) file(name, content string) string {
	g.must(os.WriteFile(filepath.Join(g.dir, name), []byte(content), 0o600))
	return filepath.Join(g.dir, name)
}

func (g gm) preview(paths []string, preferred ...exchange.Choice) (*exchange.Plan, []*exchange.Entry) {
	g.Helper()
	plan := exchange.Read(g.lib, rules, "", paths...)
	g.must(plan.Err())
	plan.Prefer(preferred...)
	entries, err := plan.Preview()
	g.must(err)
	return plan, entries
}

func (g gm) take(path string, preferred ...exchange.Choice) []*exchange.Entry {
	g.Helper()
	plan, _ := g.preview([]string{path}, preferred...)
	entries, err := plan.Commit()
	g.must(err)
	return entries
}

func (g gm) creature(name string) creature.Creature {
	g.Helper()
	found, err := library.Creatures(g.lib).Named(name)
	if err != nil || len(found) != 1 {
		g.Fatalf("%d creatures are named %s: %v", len(found), name, err)
	}
	return found[0]
}

func (g gm) trash() []library.Trashed {
	trash, err := g.lib.Trash()
	g.must(err)
	return trash
}

func (g gm) equal(got any, want string) {
	if g.Helper(); fmt.Sprint(got) != want {
		g.Errorf("got  %v\nwant %s", got, want)
	}
}

const columns = "name,attack,defense,hp,damage,talents,tags,notes\n"

func TestAFriendsTableLeavesWhatItDoesNotSay(t *testing.T) {
	g := newGM(t)
	g.take(g.file("mine.csv", columns+"Vosk,5,14,30,2d8+1,Parry,boss,Knows the password\n"))
	entries := g.take(g.file("friend.csv", columns+"VOSK,5,14,45,,,,\n"))
	g.equal(entries[0].Changes, "[HP 30 → 45]")
	vosk := g.creature("Vosk")
	g.equal([]any{vosk.Notes, vosk.Tags, len(vosk.Talents), vosk.Numbers(rules).Damage},
		"[Knows the password [boss] 1 2d8+1]")
	g.must(g.lib.Undelete(g.trash()[0].ID))
	g.equal(g.creature("Vosk").HP, "30")
}

func TestARowMeetsTheCreatureOfItsName(t *testing.T) {
	g := newGM(t)
	dragon, _ := bestiary.Original("bestiary-red-dragon")
	smoky := dragon.Copy("Smoky")
	twin := func(hp int) *creature.Creature {
		return &creature.Creature{Name: "Twin", Class: guild.KindMonster, Number: 1, Defense: 12, HP: hp}
	}
	second := twin(6)
	g.must(g.lib.Save(&smoky, twin(5), second))
	file := g.file("a.csv",
		"name,attack,defense,hp\nGiant,7,13,30\nSmoky,10,18,80\nTwin,1,12,9\nTwin,1,12,5\nNewt,1,12,1\n")
	for choice, want := range map[exchange.Choice]string{
		exchange.Add: "4 added, 1 unchanged", exchange.Skip: "1 added, 1 unchanged, 3 kept"} {
		_, entries := g.preview([]string{file}, choice)
		g.equal(exchange.Summary(entries), want)
	}

	entries := g.take(file, exchange.Replace)
	g.equal(exchange.Summary(entries), "1 added, 2 updated, 1 replaced, 1 unchanged")
	if c := g.creature("Giant"); c.Talents != nil ||
		!strings.Contains(fmt.Sprint(entries[0].Changes), "Talents removed") {
		t.Errorf("the Giant is %+v, after %v", c, entries[0].Changes)
	}
	if c := g.creature("Smoky"); len(c.Abilities) != len(dragon.Abilities) ||
		c.Numbers(rules).String() != "+10/18/80" {
		t.Errorf("Smoky is %+v", c)
	}
	g.equal([]any{entries[2].ID == second.ID, len(g.trash())}, "[true 3]")
	g.equal(exchange.Summary(g.take(file)), "5 unchanged")
}

func TestAPreviewWritesNothingAndUndoTakesAllBack(t *testing.T) {
	g := newGM(t)
	g.take(g.file("old.csv", columns+"Vosk,5,14,30\n"))
	before, _ := g.lib.Revision()
	plan, entries := g.preview([]string{g.file("a.csv", columns+"Vosk,5,14,31\nGiant,1,11,1\nEel,1,10,5\n"),
		g.file("b.csv", columns+"Vosk,5,14,32\nEel,1,10,6\n"), g.file("a.MAGHero", `{"name": "Ada", "stats": {}}`)})
	g.equal(entries[3].Changes, "[HP 31 → 32]")
	if now, _ := g.lib.Revision(); now != before || len(g.trash()) > 0 {
		t.Fatal("the preview wrote")
	}
	_, err := plan.Commit()
	g.must(err)
	g.equal([]int{g.creature("Vosk").HP, g.creature("Eel").HP, len(g.trash())}, "[32 6 2]")
	g.must(plan.Undo())
	party, _ := g.lib.Party()
	eels, _ := library.Creatures(g.lib).Named("Eel")
	g.equal([]int{g.creature("Vosk").HP, g.creature("Giant").HP, len(eels), len(party)}, "[30 12 0 0]")
}

func TestAWriteAfterThePreviewStopsTheImportIfItMatters(t *testing.T) {
	g := newGM(t)
	g.take(g.file("old.csv", columns+"Vosk,5,14,30\n"))
	plan, _ := g.preview([]string{g.file("a.csv", columns+"Eel,1,10,5\nVosk,5,14,31\n")})
	vosk := g.creature("Vosk")
	vosk.Defense = 20
	g.must(g.lib.Save(&vosk))
	if _, err := plan.Commit(); !errors.Is(err, record.ErrConflict) || g.creature("Vosk").Defense != 20 {
		t.Fatalf("the import gave %v", err)
	}
	entries, err := plan.Preview()
	g.must(err)
	g.equal([]any{entries[0].Outcome, entries[1].Changes}, "[added [Defense 20 → 14 HP 30 → 31]]")
	vosk.Notes = "Written meanwhile"
	g.must(g.lib.Save(&vosk))
	_, err = plan.Commit()
	g.must(err)
	g.equal([]any{g.creature("Vosk").HP, g.creature("Vosk").Notes}, "[31 Written meanwhile]")
}

func TestAnExportListsItsChangesAndCanBeTakenRecordByRecord(t *testing.T) {
	g, path := newGM(t), filepath.Join(t.TempDir(), "all.json")
	g.take(g.file("a.csv", columns+"Eel,1,10,5\nVosk,5,14,30\nGiant,6,12,99\n"))
	a, err := g.lib.Export()
	g.must(errors.Join(err, a.WriteFile(path)))
	g.take(g.file("b.csv", columns+"Eel,1,10,6\nVosk,5,14,30,,,,A spy\n"))

	plan, entries := g.preview([]string{path})
	g.equal([]any{exchange.Summary(entries), entries[1].NotTaken}, "[1 unchanged, 2 kept [Notes removed: A spy]]")
	entries[0].Choose(exchange.Replace)
	_, err = plan.Preview()
	g.must(err)
	_, err = plan.Commit()
	g.must(err)
	g.equal([]any{g.creature("Eel").HP, g.creature("Vosk").Notes, g.trash()[0].Title}, "[5 A spy Eel]")

	friend := newGM(t)
	giant := friend.take(path)[2]
	if giant.Outcome != exchange.Updated || !strings.Contains(fmt.Sprint(giant.Changes), "HP 12 → 99") ||
		len(friend.trash()) != 1 {
		t.Errorf("the bestiary's Giant was %s with %v, leaving %v", giant.Outcome, giant.Changes, friend.trash())
	}
}

func TestLettersThatAreNotUnicodeAreNeverDroppedSilently(t *testing.T) {
	g := newGM(t)
	e := g.take(g.file("a.MAGHero", "{\"name\": \"Zo\xeb\", \"stats\": {}}"))[0]
	export := g.file("a.json", `{"format": "guildhall", "version": 1, "documents": [{"id": "x", "kind": "hero", `+
		"\"body\": {\"name\": \"Zo\xeb\"}}]}")
	for _, said := range []any{e.Notes, exchange.Read(g.lib, rules, "", export).Err()} {
		if !strings.Contains(fmt.Sprint(said), "UTF-8") {
			t.Errorf("it said %v", said)
		}
	}
}
