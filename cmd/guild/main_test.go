package main

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// shell runs commands against one temporary library.
type shell struct {
	t   *testing.T
	dir string
}

func newShell(t *testing.T) shell { return shell{t, t.TempDir()} }

func (s shell) path(name string) string { return filepath.Join(s.dir, name) }

func (s shell) try(args ...string) (stdout, stderr string, status int) {
	var out, warnings strings.Builder
	status = execute(append([]string{"--library", s.path("library.db")}, args...), &out, &warnings)
	return out.String(), warnings.String(), status
}

func (s shell) run(args ...string) string {
	s.t.Helper()
	stdout, stderr, status := s.try(args...)
	if status != 0 {
		s.t.Fatalf("guild %q exited %d: %s", args, status, stderr)
	}
	return stdout
}

// refuses expects a failure whose message names the cause.
func (s shell) refuses(cause string, args ...string) {
	s.t.Helper()
	if stdout, stderr, status := s.try(args...); status == 0 || stdout != "" || !strings.Contains(stderr, cause) {
		s.t.Errorf("guild %q exited %d, printing %q and %q; want a failure that mentions %q",
			args, status, stdout, stderr, cause)
	}
}

func runJSON[T any](s shell, args ...string) (result T) {
	s.t.Helper()
	if err := json.Unmarshal([]byte(s.run(append(args, "--json")...)), &result); err != nil {
		s.t.Fatal(err)
	}
	return result
}

func TestRoll(t *testing.T) {
	type rolled struct {
		Total int
		Dice  []int
	}
	s := newShell(t)
	first, again := runJSON[rolled](s, "roll", "2d6+3", "--seed", "0"),
		runJSON[rolled](s, "roll", "2d6", "+", "3", "--seed", "0")
	if len(first.Dice) != 2 || first.Total != first.Dice[0]+first.Dice[1]+3 || !slices.Equal(first.Dice, again.Dice) {
		t.Errorf("rolled %+v, then %+v", first, again)
	}
	s.refuses("too many dice", "roll", "1000000d6")
}

func TestOdds(t *testing.T) {
	type odds struct {
		Success   float64
		Successes []float64
	}
	s := newShell(t)
	if got := runJSON[odds](s, "odds", "14C", "--bonus", "3"); got.Success != 0.5 ||
		!slices.Equal(got.Successes, []float64{0.5, 0.1, 0.1, 0.1, 0.1, 0.1}) {
		t.Errorf("14C at +3: %+v", got)
	}
	if got := runJSON[odds](s, "odds", "11s", "--bonus", "-2"); got.Success != 0.4 {
		t.Errorf("11S at -2: %+v", got)
	}
	s.refuses("not a target number", "odds", "14X")
	s.refuses("gm, web", "odds", "14S", "--rules", "house")
}
