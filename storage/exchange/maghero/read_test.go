package maghero_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"guildhall/core/guild"
	"guildhall/core/guild/hero"
	"guildhall/storage/exchange/maghero"
)

var gm, web = guild.Rules(guild.GM), guild.Rules(guild.Web)

func wren(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/wren.MAGHero")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// edited is the file with pairs of old and new text replaced.
func edited(t *testing.T, data []byte, pairs ...string) []byte {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		if !bytes.Contains(data, []byte(pairs[i])) {
			t.Fatalf("the file has no %s", pairs[i])
		}
		data = bytes.Replace(data, []byte(pairs[i]), []byte(pairs[i+1]), 1)
	}
	return data
}

func parse(t *testing.T, data []byte) *maghero.File {
	t.Helper()
	f, err := maghero.Parse(data)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestACurrentFile(t *testing.T) {
	h := parse(t, wren(t)).Hero(web)
	b, s := h.StatBlock(web), h.Sheet(web)
	if b.Name != "Wren Ålund" || b.Level != 2 || b.MaxHP != 25 || b.Defense != 14 || b.Resilience != 5 ||
		b.Ego != 3 || b.Melee != 2 || b.Ranged != 6 ||
		b.Skills != (guild.Skills{6, 1, -1, 1, 5, 3, 5, 2, 2}) || s.HP != 25 || s.Energy != 6 || h.TempHP != 0 {
		t.Errorf("read as %+v", b)
	}
	// End 1, two ratings 4, the bow 1 and a third Talent 5. The Defense bonus is the level choice.
	if s.Spent != 11 || h.Chosen(1) != hero.DefenseBoon {
		t.Errorf("the ledger is %+v", h.Ledger(web))
	}
	if len(h.Weapons) != 2 || s.Weapons[0].Damage.String() != "d8+4" || s.Weapons[1].Damage.String() != "d4" ||
		s.Weapons[1].Range() != "adjacent" {
		t.Errorf("weapons %+v", h.Weapons)
	}
	if len(s.Talents) != 3 || s.Talents[0].Talent.Name != "Long Shot" || s.Talents[1].Talent.Name != "Aim" ||
		s.Talents[2].Notes != "1 Energy\n1 hour\nTalks to birds." {
		t.Errorf("Talents %+v", h.Talents)
	}
	if len(h.Items) != 1 || len(h.Traits) != 2 || h.Traits[1].Description != "Archetype trait: Waiting." ||
		len(h.Contacts) != 1 {
		t.Errorf("Items %v, Traits %v, contacts %v", h.Items, h.Traits, h.Contacts)
	}
}

func TestOldAndOddFiles(t *testing.T) {
	type numbers struct{ level, xp, defense, melee, ranged int }
	const modifiers = `"meleeAttackModifier": 0, "rangedAttackModifier": 1`
	for name, c := range map[string]struct {
		edits []string
		want  numbers
	}{
		"ratings once began at 1": {[]string{`"defenseCostVersion": 2`, `"defenseCostVersion": 1`},
			numbers{2, 24, 13, 2, 6}},
		"but never go below 0": {[]string{`"defenseCostVersion": 2`, `"defenseCostVersion": 1`,
			`Rating": "2"`, `Rating": 0`}, numbers{2, 24, 12, 2, 6}},
		"no version is the current": {[]string{`, "defenseCostVersion": 2`, ``}, numbers{2, 24, 14, 2, 6}},
		"one XP for both": {[]string{`"totalXp": "24", "unspentXp": 24`, `"xp": "27"`},
			numbers{2, 27, 14, 2, 6}},
		"Attack among the skills": {[]string{`"attackSkill": 2`, `"attackSkill": null`,
			`"skills": {`, `"skills": {"attack": {"ability": "3"},`}, numbers{2, 24, 14, 3, 7}},
		"one modifier, for Dex": {[]string{modifiers, `"attackModifier": 2`}, numbers{2, 24, 14, 2, 7}},
		"one modifier, for Str": {[]string{modifiers, `"attackModifier": 2`, `"strength": ""`, `"strength": 4`},
			numbers{2, 24, 14, 8, 5}},
		"a leftover modifier": {[]string{modifiers, modifiers + `, "attackModifier": 2`},
			numbers{2, 24, 14, 2, 6}},
		"the level rules":  {[]string{`"level": "2"`, `"level": 7`}, numbers{7, 24, 14, 2, 6}},
		"even when absent": {[]string{`"level": "2", `, ``}, numbers{0, 24, 14, 2, 6}},
		"level 2.5":        {[]string{`"level": "2"`, `"level": "2.5"`}, numbers{2, 24, 14, 2, 6}},
		"level 99":         {[]string{`"level": "2"`, `"level": 99`}, numbers{10, 24, 14, 2, 6}},
		"level -3":         {[]string{`"level": "2"`, `"level": "-3"`}, numbers{0, 24, 14, 2, 6}},
		"Strength 99":      {[]string{`"strength": ""`, `"strength": "99"`}, numbers{2, 24, 14, 101, 6}},
		"rating 40":        {[]string{`Rating": "2"`, `Rating": 40`}, numbers{2, 24, 52, 2, 6}},
		"null lists":       {[]string{`"contacts": [`, `"contacts": null, "x": [`}, numbers{2, 24, 14, 2, 6}},
	} {
		h := parse(t, edited(t, wren(t), c.edits...)).Hero(web)
		b := h.StatBlock(web)
		if got := (numbers{b.Level, h.XP, b.Defense, b.Melee, b.Ranged}); got != c.want {
			t.Errorf("%s: %+v, want %+v", name, got, c.want)
		}
	}
	if h := parse(t, edited(t, wren(t), "Sniper", "Brainiac")).Hero(gm); h.Archetype != "Scientist" {
		t.Errorf("a Brainiac is now a %s", h.Archetype)
	}
}

func TestEncodingAndIndentingChangeNothing(t *testing.T) {
	data := wren(t)
	want := parse(t, data).Hero(gm)
	var compact, tabbed bytes.Buffer
	if json.Compact(&compact, data) != nil || json.Indent(&tabbed, data, "", "\t") != nil {
		t.Fatal("the fixture is not JSON")
	}
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(data)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(data)
	for name, variant := range map[string][]byte{
		"compact": compact.Bytes(), "tabs and CRLF": bytes.ReplaceAll(tabbed.Bytes(), []byte("\n"), []byte("\r\n")),
		"a control character": edited(t, data, "Wren", `Wren\u001b`),
		"byte-order mark":     append([]byte("\uFEFF"), data...), "UTF-16LE": little, "UTF-16BE": big,
	} {
		if got := parse(t, variant).Hero(gm); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestABadFileNamesTheCause(t *testing.T) {
	data := wren(t)
	for cause, bad := range map[string][]byte{
		"is empty":                        []byte(" \n"),
		"cut short":                       data[:len(data)/2],
		"not valid JSON":                  []byte("name,attack\nGiant,6"),
		"more text follows":               append(bytes.Clone(data), data...),
		"holds a list":                    []byte("[" + string(data) + "]"),
		"holds null":                      []byte("null"),
		"neither stats nor skills":        []byte(`{"name": "left-pad", "version": "1.0"}`),
		"stats is a list":                 []byte(`{"stats": [3, 2, 1]}`),
		`stats.dexterity is "quick"`:      edited(t, data, `"dexterity": 3`, `"dexterity": "quick"`),
		"past the limit of 999":           edited(t, data, `"dexterity": 3`, `"dexterity": 1e30`),
		"weapons[3].enhancement is true":  edited(t, data, `"enhancement": ""`, `"enhancement": true`),
		"contacts is text":                edited(t, data, `"contacts": [`, `"contacts": "none", "x": [`),
		"items has 603 rows, past the li": edited(t, data, `"items": [`, `"items": [`+strings.Repeat("{},", 600)),
		"4 MB":                            bytes.Repeat([]byte(" "), 5<<20),
	} {
		path := filepath.Join(t.TempDir(), "bad.MAGHero")
		if err := os.WriteFile(path, bad, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := maghero.Open(path); err == nil || !strings.Contains(err.Error(), cause) ||
			!strings.Contains(err.Error(), "bad.MAGHero") {
			t.Errorf("want an error saying %q, got %v", cause, err)
		}
	}
}

// Whatever is accepted must make a Hero that can be exported, and that comes back with the same numbers.
func FuzzParse(f *testing.F) {
	f.Add(wren(f))
	f.Add(
		[]byte(
			`{"stats": {}, "level": 3, "guildhall": {"version": 1,
			"hero": {"purchases": ["energy"], "weapons": [{"bought": 9}], "level_shift": -4}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := maghero.Parse(data)
		if err != nil {
			return
		}
		h := file.Preview(gm, nil).Hero
		if back, err := maghero.Parse(export(t, &h)); err == nil {
			if again := back.Hero(gm); again.Figures(gm) != h.Figures(gm) {
				t.Errorf("%+v came back as %+v", h.Figures(gm), again.Figures(gm))
			}
		}
	})
}
