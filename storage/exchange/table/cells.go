package table

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"guildhall/core/dice"
	"guildhall/core/guild"
)

// looksLikeFormula sees through leading apostrophes, so that a name which begins '= also comes back as it was.
func looksLikeFormula(text string) bool {
	rest := strings.TrimLeft(text, "'")
	return strings.IndexAny(rest, "=+-@＝＋－＠") == 0
}

// guard keeps a spreadsheet from running text as a formula, and unguard takes that back.
func guard(text string) string {
	if looksLikeFormula(text) {
		return "'" + text
	}
	return text
}

func unguard(cell string) string {
	if looksLikeFormula(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

// isNothing knows the ways of leaving a cell empty where free text is not expected.
func isNothing(cell string) bool {
	switch strings.ToLower(cell) {
	case "", "-", "–", "—", "n/a", "na", "none", "null":
		return true
	}
	return false
}

var (
	decimal   = regexp.MustCompile(`^[+-]?\d+([.,]\d*)?([eE][+-]?\d+)?$`)
	grouped   = regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(?:([., '’])\d{3})+(?:[.,]0{1,2})?$`)
	bracketed = regexp.MustCompile(`^\((\d+)\)$`) // a negative, in a spreadsheet's accounting format
	signGap   = regexp.MustCompile(`^([+-]) +`)
)

// wholeNumber reads 6, +6, −1, +6.0 and 6,0. In a file parted by commas, 1,200 is twelve hundred and 6.000 is six;
// in others either mark could be either thing.
func wholeNumber(cell string, commas bool, low, high int) (int, error) {
	n, err := strconv.Atoi(cell)
	if err != nil {
		if n, err = spelledNumber(cell, commas); err != nil {
			return 0, err
		}
	}
	if n < low || n > high {
		return 0, fmt.Errorf("%.20s is not from %d to %d", cell, low, high)
	}
	return n, nil
}

func spelledNumber(cell string, commas bool) (int, error) {
	if cell == "" {
		return 0, errors.New("it is empty, and needs a number")
	}
	text := signGap.ReplaceAllString(strings.Trim(dice.Plain(cell), `='"`), "$1")
	text = bracketed.ReplaceAllString(text, "-$1")
	if m := grouped.FindStringSubmatch(text); m != nil && (m[1] != "." || !commas) {
		if mark := m[1]; !commas && strings.Count(text, ".")+strings.Count(text, ",") == 1 && (mark == "." || mark == ",") {
			return 0, fmt.Errorf("%q could be thousands or a fraction; write it without the %q", cell, mark)
		}
		text = strings.ReplaceAll(text, m[1], "")
	}
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if !decimal.MatchString(text) || errors.Is(err, strconv.ErrSyntax) || value != math.Trunc(value) {
		return 0, fmt.Errorf("%.40q is not a whole number", cell)
	}
	return int(min(max(value, math.MinInt32), math.MaxInt32)), nil
}

// A Hero has no place among creatures, so a PC in a table is kept as an NPC.
func readKind(cell string) (guild.Kind, error) {
	if isNothing(cell) {
		return guild.KindMonster, nil
	}
	switch strings.TrimSuffix(headingKey(cell), "s") {
	case "monster":
		return guild.KindMonster, nil
	case "npc", "pc":
		return guild.KindNPC, nil
	case "minion", "minionbase":
		return guild.KindMinion, nil
	}
	return "", fmt.Errorf("%.40q is not monster, npc or minion", cell)
}
