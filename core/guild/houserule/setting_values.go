package houserule

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// Limits on house rules. They are far past any use at a table, and keep every roll, table and forecast quick.
const (
	mostHouseDice    = 20
	mostHouseSides   = 100
	mostHouseBonus   = 100
	mostHouseCredits = 1_000_000
	mostHouseTN      = 50
	mostHouseText    = 200 // bytes
)

// notation reads and writes one type of value.
type notation[T any] struct {
	parse func(string) (T, error)
	word  func(T) string
}

// typed makes the setting for a field of a ruleset.
func typed[T any](id ID, n notation[T], field *T) *Setting {
	return &Setting{
		ID:   id,
		read: func() string { return n.word(*field) },
		write: func(text string) error {
			if len(text) > mostHouseText {
				return fmt.Errorf("a value has at most %d characters", mostHouseText)
			}
			value, err := n.parse(strings.ToLower(strings.TrimSpace(dice.Plain(text))))
			if err == nil {
				*field = value
			}
			return err
		},
	}
}

func number(id ID, low, high int, field *int) *Setting {
	s := typed(id, whole(low, high), field)
	s.Input, s.Low, s.High = NumberInput, low, high
	return s
}

func targetNumber(id ID, field *int) *Setting { return number(id, 1, mostHouseTN, field) }

func modifier(id ID, field *int) *Setting { return number(id, -20, 20, field) }

func price(id ID, field *int) *Setting { return number(id, 0, mostHouseCredits, field) }

func die(id ID, field *dice.Expr) *Setting { return typed(id, someDice, field) }

func toggle(id ID, field *bool) *Setting {
	s := oneOf(id, []option[bool]{{false, No, No}, {true, Yes, Yes}}, field)
	s.Input = SwitchInput
	return s
}

type option[T comparable] struct {
	value         T
	stored, label string
}

func oneOf[T comparable](id ID, options []option[T], field *T) *Setting {
	var values []T
	var names, labels []string
	for _, o := range options {
		values, names, labels = append(values, o.value), append(names, o.stored), append(labels, o.label)
	}
	s := typed(id, notation[T]{
		parse: func(text string) (value T, err error) {
			if i := slices.Index(names, text); i >= 0 {
				return values[i], nil
			}
			return value, fmt.Errorf("choose one of %s", strings.Join(names, ", "))
		},
		word: func(value T) string { return names[max(slices.Index(values, value), 0)] },
	}, field)
	s.Input, s.Choices, s.labels = ChoiceInput, names, labels
	return s
}

func whole(low, high int) notation[int] {
	return notation[int]{word: strconv.Itoa, parse: func(text string) (int, error) {
		n, err := strconv.Atoi(text)
		if err != nil || n < low || n > high {
			return 0, fmt.Errorf("give a whole number from %d to %d", low, high)
		}
		return n, nil
	}}
}

// orWord lets a word stand for one special value.
func orWord[T any](n notation[T], word string, special T) notation[T] {
	return notation[T]{
		parse: func(text string) (T, error) {
			if text == word || text == n.word(special) {
				return special, nil
			}
			value, err := n.parse(text)
			if err != nil {
				err = fmt.Errorf("%w, or “%s”", err, word)
			}
			return value, err
		},
		word: func(value T) string {
			if n.word(value) == n.word(special) {
				return word
			}
			return n.word(value)
		},
	}
}

var someDice = notation[dice.Expr]{word: dice.Expr.String, parse: func(text string) (dice.Expr, error) {
	e, err := dice.Parse(text)
	if err != nil {
		return e, errors.New("give dice such as d8 or 2d6+1")
	}
	count := 0
	for _, t := range e.Terms {
		if count += t.Count; t.Count < 0 || t.Sides > mostHouseSides || count > mostHouseDice {
			return e, fmt.Errorf("add up at most %d dice, of at most %d sides", mostHouseDice, mostHouseSides)
		}
	}
	if e.Bonus > mostHouseBonus || e.Min() < 0 || e.Max() < 1 {
		return e, fmt.Errorf("give dice that cannot total less than 0, can reach 1, and add at most %d", mostHouseBonus)
	}
	return e, nil
}}

// flat is a Talent's figure that has to be a plain number.
func flat(low, high int) notation[dice.Expr] {
	return notation[dice.Expr]{word: dice.Expr.String, parse: func(text string) (dice.Expr, error) {
		n, err := whole(low, high).parse(text)
		return dice.Expr{Bonus: n}, err
	}}
}

// series is a list with commas, of fewest to most values.
func series[T any](each notation[T], fewest, most int) notation[[]T] {
	return notation[[]T]{
		parse: func(text string) ([]T, error) {
			parts := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ';' })
			switch {
			case len(parts) != most && fewest == most:
				return nil, fmt.Errorf("give %d values, with commas between them", most)
			case len(parts) < fewest || len(parts) > most:
				return nil, fmt.Errorf("give %d to %d values, with commas between them", fewest, most)
			}
			values := make([]T, len(parts))
			for i, part := range parts {
				var err error
				if values[i], err = each.parse(strings.TrimSpace(part)); err != nil {
					return nil, fmt.Errorf("for each value, %w", err)
				}
			}
			return values, nil
		},
		word: func(values []T) string {
			parts := make([]string, len(values))
			for i, value := range values {
				parts[i] = each.word(value)
			}
			return strings.Join(parts, ", ")
		},
	}
}

// rising refuses a list in which a number is lower than the one before it.
func rising(n notation[[]int]) notation[[]int] {
	return notation[[]int]{word: n.word, parse: func(text string) ([]int, error) {
		values, err := n.parse(text)
		if err == nil && !slices.IsSorted(values) {
			err = errors.New("put the values in order, lowest first")
		}
		return values, err
	}}
}

// distinct refuses a sorted list that holds a number twice.
func distinct(n notation[[]int]) notation[[]int] {
	return notation[[]int]{word: n.word, parse: func(text string) ([]int, error) {
		values, err := n.parse(text)
		if len(slices.Compact(slices.Clone(values))) < len(values) {
			err = errors.New("give each value only once")
		}
		return values, err
	}}
}

// span is a Band written "4 to 25".
func span(low, high int) notation[guild.Band] {
	return notation[guild.Band]{
		parse: func(text string) (guild.Band, error) {
			from, to, two := strings.Cut(text, "to")
			if i := strings.Index(text[min(len(text), 1):], "-"); !two && i >= 0 {
				from, to = text[:i+1], text[i+2:]
			} else if !two {
				to = from
			}
			a, errA := whole(low, high).parse(strings.TrimSpace(from))
			b, errB := whole(low, high).parse(strings.TrimSpace(to))
			if errA != nil || errB != nil || a > b {
				return guild.Band{}, fmt.Errorf("give a span from low to high, within “%d to %d”", low, high)
			}
			return guild.Band{Low: a, High: b}, nil
		},
		word: func(b guild.Band) string { return fmt.Sprintf("%d to %d", b.Low, b.High) },
	}
}

// across is one setting over several fields, for figures that are only right together.
func across(id ID, n notation[[]int], fields ...*int) *Setting {
	return &Setting{
		ID: id,
		read: func() string {
			var values []int
			for _, field := range fields {
				values = append(values, *field)
			}
			return n.word(values)
		},
		write: func(text string) error {
			var values []int
			err := typed(id, n, &values).write(text)
			for i, value := range values {
				*fields[i] = value
			}
			return err
		},
	}
}

// key joins the parts of an ID.
func key(parts ...any) ID {
	words := make([]string, len(parts))
	for i, part := range parts {
		words[i] = strings.ReplaceAll(strings.ToLower(dice.Plain(fmt.Sprint(part))), " ", "_")
	}
	return ID(strings.Join(words, "."))
}
