package table

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"guildhall/core/guild"
	"guildhall/core/guild/creature"
	"guildhall/core/guild/creature/bestiary"
	"guildhall/core/record"
)

var rules = guild.Rules(guild.GM)

func plan(t testing.TB, file string, existing []creature.Creature, clash creature.Clash) creature.Import {
	t.Helper()
	table, err := read(rules, []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return table.Plan(existing, clash)
}

func creatures(t testing.TB, file string) (all []creature.Creature) {
	t.Helper()
	for _, row := range plan(t, file, nil, creature.Update).Rows {
		all = append(all, row.Creature)
	}
	return all
}

func export(t testing.TB, all []creature.Creature) string {
	t.Helper()
	file, err := write(rules, all)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func encoded(e encoding.Encoding, text string) string {
	out, _ := e.NewEncoder().String(text)
	return out
}

const clean = "name,attack,defense,hp,damage,notes\nBête Noire,+6,15,32,2d6+3,\"Slow, but sure\"\nSump Eel,-1,10,14,,\n"

func TestFilesAsPeopleSaveThem(t *testing.T) {
	want := creatures(t, clean)
	if n, m := want[0].Numbers(rules), want[1].Numbers(rules); want[0].Name != "Bête Noire" || want[0].Notes != "Slow, but sure" ||
		fmt.Sprint(n, n.Damage, m, m.Damage) != "+6/15/32 2d6+3 −1/10/14 d4" {
		t.Fatalf("the clean file reads as %+v", want)
	}
	tabs := "name\tattack\tdefense\thp\tdamage\tnotes\nBête Noire\t+6\t15\t32\t2d6+3\tSlow, but sure\nSump Eel\t-1\t10\t14\t\t\n"
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for how, file := range map[string]string{
		"tabs":              tabs,
		"semicolons":        "sep=;\n" + strings.NewReplacer("\t", ";", "\t32", ";32,0").Replace(tabs),
		"byte-order mark":   "\ufeff" + clean,
		"UTF-16 LE":         encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), tabs),
		"UTF-16 BE":         encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"Windows-1252":      encoded(charmap.Windows1252, strings.Repeat(",,,\n", 500)+swap("-1", "–1")),
		"CRLF":              swap("\n", "\r\n"),
		"CR":                swap("\n", "\r"),
		"decomposed accent": swap("ê", "e\u0302"),
		"title":             "Joe's \"best\" monsters; name, rank\n,,,\n\n" + clean,
		"blank rows":        swap("\n", "\n\n , ,,\n"),
		"header again":      swap("Sump", "NAME,attack,defense,hp,damage,notes\n# eels\nSump"),
		"order and case":    ",HP,Notes,AV,Name,To Hit,Dmg,Page\n1,32,\"Slow, but sure\",15,Bête Noire,6,2D6 + 3,7\n2,14,,10,Sump Eel,-1,n/a,8",
		"AC":                swap("defense", "AC"),
		"Defense (AV)":      swap("defense", "Defense (AV)"),
		"numbers":           swap("+6,15", "+6.0,\u00a015.00", "-1,", "−1,"),
		"guarded numbers":   swap("+6,", "'+6,", "-1,", "=-1,"),
		"spaces":            swap(",+", " , +", ",\"", ", \""),
		"short rows":        swap(",,\n", "\n"),
		"repeated row":      clean + "Sump Eel,-1,10,14,,\n",
		"totals":            clean + "Total,,25,46,,\n",
		"ruled line":        swap("Sump", "---,---,-,-\nSump"),
		"accounting":        swap("-1,", "(1),"),
	} {
		t.Run(how, func(t *testing.T) {
			if diff := cmp.Diff(want, creatures(t, file)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestABadFileNamesItsRowAndColumn(t *testing.T) {
	const head = "Title\n\nname,attack,defense,hp,damage,kind,str,talents\n\"Two\nlines\",1,12,5\n"
	for file, want := range map[string]string{
		head + "Rat,six,12,5":                  `row 5, column B (attack): "six" is not a whole number`,
		head + "Rat,1.5,12,5":                  "row 5, column B (attack)",
		head + "Rat,1,,5":                      "row 5, column C (defense): it is empty",
		head + "Rat,1,12":                      "row 5, column D (hp): it is empty",
		head + "Rat,1,12,0":                    "row 5, column D (hp): 0 is not from 1",
		head + "Rat,1,12,1e400":                "row 5, column D (hp)",
		head + "Rat,1,12,NaN":                  "row 5, column D (hp)",
		head + ",1,12,5":                       "row 5, column A (name)",
		head + "Rat,1,12,5,2x6":                "row 5, column E (damage)",
		head + "Rat,1,12,5,1000000d6":          "too many dice",
		head + "Rat,1,12,5,,fish":              "row 5, column F (kind)",
		head + "Rat,1,12,5,,,big":              "row 5, column G (str)",
		head + "Rat,1,12,5,,,,Fly F7":          "row 5, column H (talents)",
		head + "Rat,1,12,5,,,,Fly,Run":         "row 5, column I",
		head + "Rat,1,12,5,\"d6\nBat,1,12,5\n": "row 5, column E: a quotation mark",
		head + "Rat,x,12,5\nBat,1,12,y":        "row 6, column D",
		"name;attack;ac;hp\nRat;1;12;1.200":    "could be thousands or a fraction",
		"name,attack,ac,av,hp\nRat,1,12,13,5":  `row 2, column D (av): it says "13", but column C (ac) says "12"`,
		"name,attack,defense\nRat,1,12":        "row 1 has no hp column",
		"Rat,1,12,5":                           "no header",
		"\n\n":                                 "empty",
		"PK\x03\x04":                           "save it as CSV",
		"\x89PNG\x00\x00":                      "not plain text",
		strings.Repeat(",x", maxColumns):       "more than 1024 columns",
		"name,atk,ac,hp,guildhall_details\nRat,1,12,5,\"{\"\"force\"\":9}\"": "row 2, column E (guildhall_details)",
	} {
		if table, err := read(rules, []byte(file)); table != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.99q: got %v, want %q", file, err, want)
		}
	}
}

func TestOptionalColumns(t *testing.T) {
	im := plan(t, "name,attack,defense,hp,kind,tags,str,dex,end,int,edu,cha,talents,page\n"+
		"Tall 9\" Tom,6,12,\"1,200\",NPC,big; rude,8,-1,3,0,-3,-2,\"fly (F3, permanent); Bellow\",12\n", nil, creature.Update)
	c := im.Rows[0].Creature
	want := row{`Tall 9" Tom`, "6", "12", "1200", "d12", "npc", "big; rude", "8", "-1", "3", "0", "-3", "-2", "Fly F3 (permanent); Bellow", tier: "1"}
	if got := rowOf(rules, &c); got != want {
		t.Errorf("got %q", got)
	}
	if notes := strings.Join(im.Notes, " "); !strings.Contains(notes, `"page"`) || !strings.Contains(notes, "Bellow") {
		t.Errorf("notes: %s", notes)
	}
}

func TestAFormulaStaysText(t *testing.T) {
	for _, text := range []string{"=SUM(A1)", "+1 Sword", "-ish", "@home", "'=quoted", "''+", "'Tis", "＝A1", `say "hi", then; go`} {
		c := creature.Creature{Name: text, Class: guild.KindMonster, HP: 1, Notes: text, Number: -1}
		file := export(t, []creature.Creature{c})
		rows, err := csv.NewReader(strings.NewReader(file)).ReadAll()
		if err != nil || strings.IndexAny(rows[1][name], "=+-@＝") == 0 || strings.IndexAny(rows[1][notes], "=+-@＝") == 0 || rows[1][attack] != "-1" {
			t.Errorf("%q is written as %q, %v", text, rows, err)
		}
		if back := creatures(t, file)[0]; !back.Same(&c) {
			t.Errorf("%q came back as %+v", text, back)
		}
	}
}

func TestEverythingComesBackFromAnExport(t *testing.T) {
	all := append(bestiary.All(), creatures(t, clean)...)
	for i, detail := range []creature.Detail{creature.Simple, creature.SuperSimple} {
		c := all[i].Copy(fmt.Sprint("Simplified ", i))
		c.SetDetail(rules, detail)
		all = append(all, c)
	}
	file := export(t, all)
	for i, back := range creatures(t, file) {
		if back.Header = all[i].Header; !back.Same(&all[i]) {
			t.Error(cmp.Diff(all[i], back))
		}
	}
	if again := plan(t, file, all, creature.Update); len(again.Changes()) != 0 {
		t.Errorf("importing it where it came from: %s", again.Summary())
	}
}

func TestARowMeetsTheCreatureOfItsName(t *testing.T) {
	giant, _ := bestiary.Original("bestiary-giant")
	dragon, _ := bestiary.Original("bestiary-red-dragon")
	mine := dragon.Copy("Smoky")
	mine.ID, mine.Picture = "mine", "portrait"
	twin := func(id record.ID, hp int) creature.Creature {
		return creature.Creature{Header: record.Header{ID: id}, Name: "Twin", Class: guild.KindMonster, Number: 1, Defense: 12, HP: hp}
	}
	existing := []creature.Creature{giant, mine, twin("first", 5), twin("second", 6)}
	const file = "name,attack,defense,hp\nGiant,7,13,30\nSmoky,10,18,80\nTwin,1,12,9\nTwin,1,12,5\nNewt,1,12,1\n"

	im := plan(t, file, existing, creature.Update)
	if got := im.Summary(); got != "1 added, 2 updated, 1 replaced, 1 unchanged" {
		t.Fatal(got)
	}
	if c := im.Rows[0].Creature; c.ID != giant.ID || c.Talents != nil || c.HP != 30 {
		t.Errorf("the Giant is %+v", c)
	}
	if c := im.Rows[1].Creature; c.ID != "mine" || c.Picture != "portrait" || len(c.Abilities) != 2 || c.Numbers(rules).String() != "+10/18/80" {
		t.Errorf("Smoky is %+v", c)
	}
	if im.Rows[2].Creature.ID != "second" || existing[1].HP != 70 {
		t.Errorf("the twin is %+v, and planning left Smoky with %d HP", im.Rows[2].Creature, existing[1].HP)
	}
	for clash, want := range map[creature.Clash]string{creature.KeepBoth: "4 added, 1 unchanged", creature.KeepMine: "1 added, 1 unchanged, 3 skipped"} {
		if im := plan(t, file, existing, clash); im.Summary() != want {
			t.Errorf("got %s, want %s", im.Summary(), want)
		}
	}
}

func TestTooManyRowsAreRefused(t *testing.T) {
	file := append([]byte("name,attack,defense,hp\n"), bytes.Repeat([]byte("a,1,1,1\n"), maxRows+1)...)
	if _, err := read(rules, file); err == nil || !strings.Contains(err.Error(), "more than 250000") {
		t.Error(err)
	}
}

// Whatever reads at all must survive an export unchanged.
func FuzzRead(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("name;atk;ac;hp;str;talents;tags\n'=a;1,0;2;3;4;Fly F3 (permanent), x;a|b\n"))
	f.Add([]byte(export(f, bestiary.All()[:2])))
	f.Fuzz(func(t *testing.T, file []byte) {
		table, err := read(rules, file)
		if err != nil {
			return
		}
		for _, l := range table.rows {
			back := creatures(t, export(t, []creature.Creature{l.creature}))
			if len(back) != 1 || !back[0].Same(&l.creature) {
				t.Errorf("%+v came back as %+v", l.creature, back)
			}
		}
	})
}
