package multi

import (
	"fmt"
	"strings"
	"unicode"

	"guildhall/core/dice"
	"guildhall/core/wording"
)

// ParseFaces reads so many d6 as a player calls them out: "4 5 6", "4,5,6", "4-5-6" or "456". Empty text is no faces.
func ParseFaces(text string, n int) ([]int, error) {
	var faces []int
	for _, r := range dice.Plain(text) {
		switch {
		case r >= '0' && r <= '9':
			faces = append(faces, int(r-'0'))
		case !unicode.IsSpace(r) && !strings.ContainsRune(",;-+./", r):
			return nil, fmt.Errorf("%q is not the face of a die; type them like 4 5 6", string(r))
		}
	}
	if faces == nil {
		return nil, nil
	}
	if err := checkFaces(faces, n); err != nil {
		return nil, err
	}
	return faces, nil
}

func checkFaces(faces []int, dice int) error {
	for _, face := range faces {
		if face < 1 || face > 6 {
			return fmt.Errorf("a d6 cannot show %d", face)
		}
	}
	if len(faces) != dice {
		return fmt.Errorf("%s typed for a roll of %dd6", wording.Count(len(faces), "number", "numbers"), dice)
	}
	return nil
}
