package maghero

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"guildhall/core/dice"
	"guildhall/core/record"
)

// object is one JSON object of a file. The website checks nothing, so each field is read as leniently as it reads
// them. The first field that cannot be read at all is remembered by its path.
type object struct {
	path   string
	fields map[string]json.RawMessage
	report *report
}

type report struct {
	notes []string
	err   error
}

func (o object) fail(key, format string, args ...any) {
	if o.report.err == nil {
		o.report.err = fmt.Errorf("%s%s %s", o.path, key, fmt.Sprintf(format, args...))
	}
}

func (o object) note(format string, args ...any) {
	o.report.notes = append(o.report.notes, fmt.Sprintf(format, args...))
}

func (o object) has(key string) bool {
	raw := o.fields[key]
	return raw != nil && string(raw) != "null"
}

// text reads a string. A number in its place is taken as typed.
func (o object) text(key string) string {
	var text string
	var number json.Number
	if o.has(key) && json.Unmarshal(o.fields[key], &text) != nil {
		if json.Unmarshal(o.fields[key], &number) != nil {
			o.fail(key, "is %s, where text or a number belongs", shape(o.fields[key]))
		}
		return number.String()
	}
	// A player's text is shown in the GM's terminal, where a control character could rewrite the screen.
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
}

// line reads a name.
func (o object) line(key string) string {
	text := o.text(key)
	if err := record.CheckLength(text, record.MaxLine); err != nil {
		o.fail(key, "is too long: %v", err)
	}
	return text
}

// number reads a number or a string that holds one, rounded toward zero. A blank is 0.
func (o object) number(key string, limit int) int {
	text := strings.TrimSpace(dice.Plain(o.text(key)))
	if strings.Trim(text, "+-") == "" {
		return 0
	}
	n, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || math.IsNaN(n):
		o.fail(key, "is %.40q, which is not a number", text)
		return 0
	case math.Abs(n) > float64(limit):
		o.fail(key, "is %.40s, past the limit of %d", text, limit)
		return 0
	case n != math.Trunc(n):
		o.note("The file gives %s%s as %s, which is taken as %d.", o.path, key, text, int(n))
	}
	return int(n)
}

func (o object) score(key string) int { return o.number(key, maxScore) }

func (o object) child(key string) object { return o.nested(key, o.fields[key]) }

func (o object) nested(key string, raw json.RawMessage) object {
	child := object{path: o.path + key + ".", report: o.report}
	if raw != nil && json.Unmarshal(raw, &child.fields) != nil {
		o.fail(key, "is %s, where a group of fields belongs", shape(raw))
	}
	return child
}

// rows reads a list, without the blank rows that the website pads it with.
func (o object) rows(key string) []object {
	var list []json.RawMessage
	if o.has(key) && json.Unmarshal(o.fields[key], &list) != nil {
		o.fail(key, "is %s, where a list belongs", shape(o.fields[key]))
	}
	if len(list) > maxRows {
		o.fail(key, "has %d rows, past the limit of %d", len(list), maxRows)
		return nil
	}
	var rows []object
	for i, raw := range list {
		row := o.nested(fmt.Sprintf("%s[%d]", key, i+1), raw)
		if strings.TrimSpace(row.text("name")) != "" || strings.HasPrefix(row.text("notes"), homeMade) {
			rows = append(rows, row)
		}
	}
	return rows
}

// shape names the type of a valid JSON value.
func shape(raw []byte) string {
	switch raw[0] {
	case '{':
		return "a group of fields"
	case '[':
		return "a list"
	case '"':
		return "text"
	case 't', 'f', 'n':
		return string(raw)
	}
	return "a number"
}
