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
)

var rules = guild.Rules(guild.GM)

func mustRead(t testing.TB, file string) *Table {
	t.Helper()
	table, err := read(rules, []byte(file), "")
	if err != nil {
		t.Fatal(err)
	}
	return table
}

func creatures(t testing.TB, file string) (all []creature.Creature) {
	t.Helper()
	for _, row := range mustRead(t, file).Rows {
		all = append(all, row.Creature)
	}
	return all
}

// listing writes each creature as "Wolf +3/12/9 d6", and then whatever else is not the usual.
func listing(table *Table) string {
	var all []string
	for _, row := range table.Rows {
		c := row.Creature
		n := c.Numbers(rules)
		parts := []string{c.Name, n.String(), n.Damage.String(), strings.TrimPrefix(string(c.Class), "monster")}
		for _, a := range c.Attacks {
			parts = append(parts, a.Name)
		}
		parts = append(append(parts, c.Tags...), c.Flavour, c.Notes)
		all = append(all, strings.Join(strings.Fields(strings.Join(parts, " ")), " "))
	}
	return strings.Join(all, "; ")
}

func check(t *testing.T, table *Table, want string, notes ...string) {
	t.Helper()
	if got := listing(table); got != want {
		t.Errorf("got  %s\nwant %s\n%q", got, want, table.Notes)
	}
	all := strings.Join(table.Notes, "\n")
	for _, note := range notes {
		if !strings.Contains(all, note) {
			t.Errorf("no note says %q:\n%s", note, all)
		}
	}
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
	if n, m := want[0].Numbers(rules), want[1].Numbers(rules); want[0].Name != "Bête Noire" ||
		want[0].Notes != "Slow, but sure" ||
		fmt.Sprint(n, n.Damage, m, m.Damage) != "+6/15/32 2d6+3 −1/10/14 d4" {
		t.Fatalf("the clean file reads as %+v", want)
	}
	tabs := "name\tattack\tdefense\thp\tdamage\tnotes\nBête Noire\t+6\t15\t32\t2d6+3\tSlow, " +
		"but sure\nSump Eel\t-1\t10\t14\t\t\n"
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
		"order and case": ",HP,Notes,AV,Name,To Hit,Dmg,Page\n1,32,\"Slow, but sure\",15,Bête " +
			"Noire,6,2D6 + 3,7\n2,14,,10,Sump Eel,-1,n/a,8",
		"AC":              swap("defense", "AC"),
		"Defense (AV)":    swap("defense", "Defense (AV)"),
		"numbers":         swap("+6,15", "+6.0,\u00a015.00", "-1,", "−1,"),
		"guarded numbers": swap("+6,", "'+6,", "-1,", "=-1,"),
		"spaces":          swap(",+", " , +", ",\"", ", \""),
		"short rows":      swap(",,\n", "\n"),
		"repeated row":    clean + "Sump Eel,-1,10,14,,\n",
		"totals":          clean + "Total,,25,46,,\n",
		"ruled line":      swap("Sump", "---,---,-,-\nSump"),
		"accounting":      swap("-1,", "(1),"),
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
		head + "Rat,six,12,5":                     `row 5, column B (attack): "six" is not a whole number`,
		head + "Rat,1.5,12,5":                     "row 5, column B (attack)",
		head + "Rat,1,12,0":                       "row 5, column D (hp): 0 is not from 1",
		head + "Rat,1,12,1e400":                   "row 5, column D (hp)",
		head + "Rat,1,12,NaN":                     "row 5, column D (hp)",
		head + ",1,12,5":                          "row 5, column A (name)",
		head + "Rat,1,12,5,2x6":                   "row 5, column E (damage)",
		head + "Rat,1,12,5,1000000d6":             "too many dice",
		head + "Rat,1,12,5,,,big":                 "row 5, column G (str)",
		head + "Rat,1,12,5,,,,Fly F7":             "row 5, column H (talents)",
		head + "Rat,1,12,5,,,,Fly,Run":            "row 5, column I",
		head + "Rat,1,12,5,\"d6\nBat,1,12,5\n":    "row 5, column E (damage): a quotation mark",
		head + "Rat,x,12,5\nBat,1,12,y":           "row 6, column D",
		head + "Rat,1,12,1.000":                   `row 5, column D (hp): "1.000" could be thousands or a fraction`,
		head + "Rat,1,12,9/12":                    "row 5, column D (hp)",
		head + "Rat,1,12,10-15":                   "row 5, column D (hp)",
		head + "Rat,1,12,2 k":                     "row 5, column D (hp)",
		head + "Rat,1,12,2d8":                     "could be rolled or averaged",
		head + "Rat,1,12,15-Dec":                  `row 5, column D (hp): "15-Dec" is a date`,
		head + "Rat,1,12 Mar,5":                   "is a date",
		head + "Rat,1,12,#REF!":                   "row 5, column D (hp): it shows the spreadsheet's error #REF!",
		head + "Rat,2 claws,12,5":                 "row 5, column B (attack)",
		head + "Rat,1-3,12,5":                     "row 5, column B (attack)",
		head + "Rat,Bite +1.5,12,5":               "row 5, column B (attack)",
		head + "Rat,Bite +4 d6 / Claw +5 d4,12,5": "several attacks",
		head + "Rat,1,12,5,+2":                    `row 5, column E (damage): "+2" could be a bonus`,
		head + "Rat,1,12,5,6-2":                   "looks like a range",
		head + "Rat,1,12,5,d6 or d8":              "more than one roll",
		head + "Rat,1,12,5,d6/d8":                 "more than one roll",
		head + "Rat,1,12,5,2 claws d6":            "more than one roll",
		head + "Rat,1,12,5,d6 x2":                 "row 5, column E (damage)",
		head + "Rat,1,12,5,d6 bite d8 claw":       "row 5, column E (damage)",
		head + "Rat,1,12,5,d6+Str":                "more than one roll",
		head + "\"Rat,1,12,5\nTom 9\",1,12,5":     "takes in the rows below",
		head + "\"Rat,1,12,5\nBat,1,12,5":         "row 5, column A (name): a quotation mark is never closed",
		"Giant +6/12/12\nOgre +6/12/1,200":        "line 2: cannot read",
		"Giant +6/12/12\nOgre +6/12":              "line 2: cannot read",
		oldOfficeMark + "...":                     "old .xls workbook, or has a password",
		"name;attack;ac;hp\nRat;1;12;1.200":       "could be thousands or a fraction",
		"name,attack,ac,av,hp\nRat,1,12,13,5":     `row 2, column D (av): it says "13", but column C (ac) says "12"`,
		"name,attack,defense\nRat,1,12":           "row 1 has no hp column",
		"Rat,1,12,5":                              "no header",
		"\n\n":                                    "empty",
		"PK\x03\x04":                              "damaged",
		"\x89PNG\x00\x00":                         "not plain text",
		strings.Repeat(",x", maxColumns):          "more than 1024 columns",
		"name,atk,ac,hp,guildhall_details\nRat,1,12,5,\"{\"\"force\"\":9}\"": "row 2, column E (guildhall_details)",
	} {
		table, err := read(rules, []byte(file), "")
		if table != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.99q: got %v, want %q", file, err, want)
		}
	}
}

func TestOptionalColumns(t *testing.T) {
	im := mustRead(t, "name,attack,defense,hp,kind,tags,str,dex,end,int,edu,cha,talents,page\n"+
		"Tall 9\" Tom,6,12,\"1,200\",NPC,big; rude,8,-1,3,0,-3,-2,\"fly (F3, permanent); Bellow\",12\n")
	c := im.Rows[0].Creature
	want := row{`Tall 9" Tom`, "6", "12", "1200", "d12", "npc", "big; rude", "8", "-1", "3", "0",
		"-3", "-2", "Fly F3 (permanent); Bellow", tier: "1"}
	if got := rowOf(rules, &c); got != want {
		t.Errorf("got %q", got)
	}
	if notes := strings.Join(im.Notes, " "); !strings.Contains(notes, "(page)") || !strings.Contains(notes, "Bellow") {
		t.Errorf("notes: %s", notes)
	}
}

func TestAFormulaStaysText(t *testing.T) {
	for _, text := range []string{"=SUM(A1)", "+1 Sword", "-ish", "@home", "'=quoted", "''+",
		"'Tis", "＝A1", `say "hi", then; go`} {
		c := creature.Creature{Name: text, Class: guild.KindMonster, HP: 1, Notes: text, Number: -1}
		file := export(t, []creature.Creature{c})
		rows, err := csv.NewReader(strings.NewReader(file)).ReadAll()
		if err != nil || strings.IndexAny(rows[1][name], "=+-@＝") == 0 ||
			strings.IndexAny(rows[1][notes], "=+-@＝") == 0 || rows[1][attack] != "-1" {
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
	for i, row := range mustRead(t, file).Rows {
		if again := row.Onto(&all[i]); !again.Same(&all[i]) {
			t.Errorf("importing it where it came from: %s", cmp.Diff(all[i], again))
		}
	}
}

func TestAnEmptyCellLeavesItsFieldAlone(t *testing.T) {
	old, _ := bestiary.Original("bestiary-red-dragon")
	old.Class, old.Notes, old.Tags = guild.KindNPC, "Her brother is the mayor", []string{"boss"}
	want := old.Clone()
	want.HP = 81
	const head = "name,attack,ac,hp,damage,kind,tags,str,talents,notes,setting,flavour,tactics"
	for _, file := range []string{
		head + "\nRed Dragon,,,81,,,,,,,,,", head + ",guildhall_details\nRed Dragon,,,81",
		head + "\nRed Dragon,-,—,81,n/a,-,–,?,none,-,--,N/A,—",
	} {
		if diff := cmp.Diff(want, mustRead(t, file).Rows[0].Onto(&old)); diff != "" {
			t.Errorf("%q: %s", file, diff)
		}
	}
	want.HP, want.Tags = old.HP, []string{"boss", "Wyrm"}
	file := fmt.Sprintf("name,type,attack,ac,hp\nRed Dragon,Wyrm,,%d,%d", old.Defense, old.HP)
	if diff := cmp.Diff(want, mustRead(t, file).Rows[0].Onto(&old)); diff != "" {
		t.Error(diff)
	}
}

func TestTextThatIsNotUnicode(t *testing.T) {
	file := []byte(encoded(charmap.Windows1251, "name;attack;defense;hp\nRat;1;12;5\nЛеший;3;12;9\n"))
	for chosen, want := range map[Encoding]string{"": "Ëåøèé", "cp1251": "Леший", "Windows-1251": "Леший"} {
		table, err := read(rules, file, chosen)
		if err != nil || !strings.Contains(table.Notes[0], `"`+want+`"`) || table.Assumed == "" {
			t.Fatalf("as %q: %+v, %v", chosen, table, err)
		}
		check(t, table, "Rat +1/12/5 d4; "+want+" +3/12/9 d6", "read as "+string(table.Assumed), want)
	}
	table, _ := read(rules, []byte(clean), "cp1251")
	if table.Assumed != "" || table.Rows[0].Creature.Name != "Bête Noire" {
		t.Errorf("Unicode was read as %+v", table)
	}
	for _, e := range Encodings() {
		if _, err := ParseEncoding(string(e)); err != nil {
			t.Error(err)
		}
	}
	if _, err := ParseEncoding("klingon"); err == nil {
		t.Error("klingon is an encoding")
	}
}

func TestTooManyRowsAreRefused(t *testing.T) {
	file := append([]byte("name,attack,defense,hp\n"), bytes.Repeat([]byte("a,1,1,1\n"), maxRows+1)...)
	if _, err := read(rules, file, ""); err == nil || !strings.Contains(err.Error(), "more than 250000") {
		t.Error(err)
	}
}

// Whatever reads at all must survive an export unchanged.
func FuzzRead(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("name;atk;ac;hp;str;talents;tags\n'=a;1,0;2;3;4;Fly F3 (permanent), x;a|b\n"))
	f.Add([]byte(export(f, bestiary.All()[:2])))
	f.Fuzz(func(t *testing.T, file []byte) {
		table, err := read(rules, file, "")
		if err != nil {
			return
		}
		for _, l := range table.Rows {
			back := creatures(t, export(t, []creature.Creature{l.Creature}))
			if len(back) != 1 || !back[0].Same(&l.Creature) {
				t.Errorf("%+v came back as %+v", l.Creature, back)
			}
		}
	})
}
