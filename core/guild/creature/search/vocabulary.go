package search

import (
	"iter"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"guildhall/core/record"
)

// vocabulary is every folded word that has been indexed.
type vocabulary struct {
	words   []string
	letters []uint64 // the set of letters in each word, which rules most words out quickly
	places  map[string]int32
}

func wordsOf(folded string) iter.Seq[string] {
	return strings.FieldsFuncSeq(folded, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
}

func lettersOf(word string) (set uint64) {
	for _, r := range word {
		set |= 1 << (r % 64)
	}
	return set
}

// add appends the places of the texts' words.
func (v *vocabulary) add(places []int32, texts ...string) []int32 {
	for _, text := range texts {
		for word := range wordsOf(record.Fold(text)) {
			place, known := v.places[word]
			if !known {
				word, place = strings.Clone(word), int32(len(v.words))
				v.words, v.letters, v.places[word] = append(v.words, word), append(v.letters, lettersOf(word)), place
			}
			// A word ranks by where it first stands. A long text is not worth the search for repeats.
			if len(places) > 256 || !slices.Contains(places, place) {
				places = append(places, place)
			}
		}
	}
	return places
}

// matching marks the words that hold the term or, if forgiving, begin with nearly it.
func (v *vocabulary) matching(term string, forgiving bool) []bool {
	letters, runes, slips := lettersOf(term), []rune(term), 0
	if forgiving && len(runes) <= longestTypo && !strings.ContainsFunc(term, unicode.IsDigit) {
		slips = min(len(runes)/4, 2)
	}
	hits := make([]bool, len(v.words))
	for i, word := range v.words {
		if bits.OnesCount64(letters&^v.letters[i]) <= slips {
			hits[i] = strings.Contains(word, term) || slips > 0 && beginsNearly(word, runes, slips)
		}
	}
	return hits
}

const longestTypo = 31

// beginsNearly reports whether the term becomes the start of the word with at most so many letters added, dropped,
// changed or swapped.
func beginsNearly(word string, term []rune, slips int) bool {
	// Each row holds the distance from the word so far to each beginning of the term.
	var older, old, row [longestTypo + 1]uint8
	for j := range len(term) + 1 {
		old[j] = uint8(j)
	}
	var last rune
	for _, r := range word {
		row[0] = old[0] + 1
		least := row[0]
		for j, t := range term {
			d := old[j]
			if t != r {
				d = min(d, old[j+1], row[j]) + 1
				if j > 0 && t == last && term[j-1] == r {
					d = min(d, older[j-1]+1)
				}
			}
			row[j+1], least = d, min(least, d)
		}
		if int(row[len(term)]) <= slips {
			return true
		}
		if int(least) > slips {
			return false
		}
		older, old, last = old, row, r
	}
	return false
}
