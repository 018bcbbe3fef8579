package archive_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"guildhall/storage/exchange/archive"
)

const small = `{"format":"guildhall","version":1,` +
	`"documents":[{"id":"ada-01","kind":"hero","title":"Zoë","body":{"name":"Zoë"}}]}`

func TestAnySavingOfAFileReadsAlike(t *testing.T) {
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(small), "", "\t"); err != nil {
		t.Fatal(err)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(small)
	want, err := archive.Parse([]byte(small))
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"byte-order mark": "\ufeff" + small, "UTF-16": wide,
		"re-indented": strings.ReplaceAll(indented.String(), "\n", "\r\n"),
	} {
		if got, err := archive.Parse([]byte(text)); err != nil ||
			!bytes.Equal(got.Documents[0].Body, want.Documents[0].Body) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestBadFilesNameTheCause(t *testing.T) {
	swap := func(old, with string) string { return strings.Replace(small, old, with, 1) }
	for cause, text := range map[string]string{
		"not a Guildhall export":  `{"name":"A hero file"}`,
		`"format" is not`:         swap(`"guildhall"`, `"gildhall"`),
		"looks like an export":    swap(`"format"`, `"formatt"`),
		"cut short":               small[:70],
		"newer Guildhall":         swap(`"version":1,"documents":[`, `"version":3,"documents":7,"other":[`),
		"does not know that kind": swap(`"hero"`, `"starship"`),
		`"name" cannot be`:        swap(`{"name":"Zoë"}`, `{"name":7}`),
		`field "version" cannot`:  swap(`"version":1`, `"version":"1"`),
		"used twice":              swap(`[`, `[{"id":"ada-01","kind":"hero","body":{}},`),
		"no history":              swap(`"body"`, `"history":{"at":0,"steps":[]},"body"`),
		"nested more than":        swap(`"Zoë"`, strings.Repeat("[", 100)),
	} {
		if _, err := archive.Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%v, want a mention of %q", err, cause)
		}
	}
}

func TestAbsurdNumbersNameTheDocumentTheFieldAndTheLimit(t *testing.T) {
	for document, want := range map[string]string{
		`"creature","body":{"hp":-3}`: "" +
			`(creature "Ogre"): the field "hp" is -3, and must be from 0 to 100000000`,
		`"encounter","body":{"groups":[{"count":1,"minions":1000000000}]}`: "" +
			`"groups[0].minions" is 1000000000, and must be from 0 to 10000`,
		`"encounter","body":{"map":{"width":1000000,"height":5}}`: "" +
			`100`,
		`"creature","body":{"abilities":[{"when":"banana"}]}`: `the trigger "banana"`,
		`"creature","body":{"abilities":[{"summons":{"count":1,"block":{"name":"Imp","attacks":[{}],` +
			`"abilities":[{"summons":{"count":1}}]}}}]}`: `"Imp" is summoned, so it cannot summon`,
		`"encounter","body":{"groups":[{"creature":{"name":"Rat","mind":{"role":"zz"}}}]}`: `"Rat": the role "zz"`,
		`"hero","body":{"xp":1e40}`: `"xp"`,
		`"scenario","body":{},"history":{"steps":[{"command":{},"events":[],"state":{"turn":7}}]}`: "" +
			`step 0: the field "turn" is 7`,
	} {
		_, err := archive.Parse([]byte(
			`{"format":"guildhall","version":1,"documents":[{"id":"a","title":"Ogre","kind":` + document + `}]}`))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want a mention of %s", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(small))
	f.Add([]byte(`{"format":"guildhall","version":1,"documents":[{"id":"s","kind":"scenario","body":{},` +
		`"history":{"at":0,"steps":[{"command":{},"events":[],"state":{}}]}}],"pictures":[{"id":"p","file":"AA=="}]}`))
	f.Fuzz(func(t *testing.T, content []byte) {
		a, err := archive.Parse(content)
		if err != nil {
			return
		}
		for _, d := range a.Documents {
			stored := d.Body
			if err := d.Normalize(); err != nil || !bytes.Equal(stored, d.Body) {
				t.Errorf("%s was accepted, but reads back as %s, %v", stored, d.Body, err)
			}
		}
	})
}
