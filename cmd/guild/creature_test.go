package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"guildhall/core/guild/creature/bestiary"
)

type shownCreature struct {
	Name, Damage, Notes       string
	Attack, Defense, HP, Tier int
	Tags, Abilities           []string
}

func (s shell) table(name, content string) string {
	s.t.Helper()
	if err := os.WriteFile(s.path(name), []byte(content), 0o600); err != nil {
		s.t.Fatal(err)
	}
	return s.path(name)
}

const herd = "name,attack,defense,hp,tags\nBête Noire,+6,15,32,moor\n=SUM(A1),-1,10,14,\n"

func TestCreatureShow(t *testing.T) {
	s := newShell(t)
	for _, text := range []string{"Giant +6/12/12", "giant"} {
		if c := runJSON[shownCreature](s, "creature", "show", text); fmt.Sprint(c.Name, c.Attack,
			c.Defense, c.HP, c.Tier, c.Damage) != "Giant6 12 12 1d12" {
			t.Errorf("%s: %+v", text, c)
		}
	}
	if text := s.run("creature", "show", "Red Dragon"); !strings.Contains(text, "Claw × 2, Bite") ||
		!strings.Contains(text, "Every 3 turns") {
		t.Error(text)
	}
	s.refuses("needs three", "creature", "show", "Giant +6/12")
	s.refuses("no creature named", "creature", "show", "Nobody")
}

func TestCreaturesTravelBetweenLibraries(t *testing.T) {
	here, there := newShell(t), newShell(t)
	file := here.table("herd.CSV", herd)
	here.run("import", here.table("draft.csv", strings.Replace(herd, "32", "1", 1)), file, file)
	if again := here.run("import", file); !strings.Contains(again, "2 unchanged") {
		t.Error(again)
	}
	if found := runJSON[[]shownCreature](here, "list", "creatures", "--search", "bete"); len(found) != 1 ||
		found[0].Tier != 2 {
		t.Errorf("found %+v", found)
	}
	here.run("export", "creatures", "-o", here.path("all.csv"))
	there.run("import", here.path("all.csv"))
	want, got := runJSON[[]shownCreature](here, "list", "creatures"),
		runJSON[[]shownCreature](there, "list", "creatures")
	if len(got) != len(bestiary.All())+2 || !reflect.DeepEqual(want, got) || got[0].Name != "=SUM(A1)" {
		t.Errorf("%d creatures became %d", len(want), len(got))
	}
	if mine := runJSON[[]shownCreature](there, "list", "creatures", "--mine"); len(mine) != 2 {
		t.Errorf("mine: %+v", mine)
	}
}

func TestABadTableWritesNothing(t *testing.T) {
	s := newShell(t)
	s.refuses("row 4, column D (hp)", "import", s.table("good.csv", herd), s.table("bad.csv", herd+"Newt,1,12,lots,\n"))
	if mine := s.run("list", "creatures", "--mine", "--json"); strings.TrimSpace(mine) != "[]" {
		t.Error(mine)
	}
	s.refuses("the library itself", "export", "creatures", "-o", s.path("library.db"))
}

// BenchmarkImportCreatures runs the whole command, from the file to a new library on disk.
func BenchmarkImportCreatures(b *testing.B) {
	for _, n := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			var rows strings.Builder
			rows.WriteString("name,attack,defense,hp,damage,kind,tags,notes\n")
			for i := range n {
				fmt.Fprintf(&rows, "Marsh Lurker %d,%+d,%d,%d,2d6+%d,monster,swamp; ambusher,\"Waits, then bites\"\n",
					i*7919%n, i%12, 10+i%9, 1+i%70, i%5)
			}
			file := filepath.Join(b.TempDir(), "many.csv")
			if err := os.WriteFile(file, []byte(rows.String()), 0o600); err != nil {
				b.Fatal(err)
			}
			for b.Loop() {
				var out strings.Builder
				if execute([]string{"--library", filepath.Join(b.TempDir(), "library.db"), "import", file},
					&out, &out) != 0 {
					b.Fatal(out.String())
				}
			}
		})
	}
}
