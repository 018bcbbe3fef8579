package kit

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"guildhall/core/record"
)

// The kit has its own file chooser, because Fyne's needs a mouse and empties a file as soon as it is chosen.

const lastFolderKey, printFolderKey = "last-folder", "print-folder"

// LastFolder is where the GM last opened or saved a file.
func LastFolder() string { return rememberedFolder(lastFolderKey) }

// PrintFolder is where the GM last printed. Opening a file does not move it, so that no PDF lands among bought maps.
func PrintFolder() string { return rememberedFolder(printFolderKey) }

func rememberedFolder(key string) string {
	home, _ := os.UserHomeDir()
	for _, dir := range []string{fyne.CurrentApp().Preferences().String(key), filepath.Join(home, "Documents"), home} {
		if isFolder(dir) {
			return dir
		}
	}
	return "."
}

// RememberFolder makes a folder the LastFolder and the PrintFolder.
func RememberFolder(dir string) {
	setLastFolder(dir)
	fyne.CurrentApp().Preferences().SetString(printFolderKey, dir)
}

func setLastFolder(dir string) { fyne.CurrentApp().Preferences().SetString(lastFolderKey, dir) }

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// PickFile asks for a file to read, listing those with these endings (".csv"). chosen's error is shown in the dialog.
func (h *Host) PickFile(title string, endings []string, chosen func(path string) error) {
	h.chooseFile(title, "Open", "", &chooser{endings: endings}, func(c *chooser) error { return c.open(h, chosen) })
}

// PickFiles is PickFile with a button that takes every file listed in the folder.
func (h *Host) PickFiles(title string, endings []string, chosen func(paths []string) error) {
	h.chooseFile(title, "Open", "", &chooser{endings: endings, takeAll: chosen}, func(c *chooser) error {
		return c.open(h, func(path string) error { return chosen([]string{path}) })
	})
}

func (c *chooser) open(h *Host, chosen func(path string) error) error {
	if guard, guarded := h.App.(FileGuard); guarded && guard.IsLibrary(c.path()) {
		return errors.New("that is the library that is open")
	}
	if _, err := os.Stat(c.path()); err != nil {
		return fmt.Errorf("there is no file %s", c.path())
	}
	return chosen(c.path())
}

func (c *chooser) openAll() error {
	var paths []string
	for _, f := range c.files {
		if f.place == "" {
			paths = append(paths, filepath.Join(c.dir, f.name))
		}
	}
	if len(paths) == 0 {
		return errors.New("this folder has no such files")
	}
	setLastFolder(c.dir)
	return c.takeAll(paths)
}

// FileGuard is an App that protects the GM's files from being written over. A path's ending tells it what is to be
// written there.
type FileGuard interface {
	// CheckTarget refuses a file of another kind, and reports whether there is one that would be replaced.
	CheckTarget(path string) (occupied bool, err error)
	// PrepareOverwrite copies that file to the trash.
	PrepareOverwrite(path string) error
	// IsLibrary reports whether this is the open library, which would lose its locks if it were read as a file.
	IsLibrary(path string) bool
}

// Overwrite is the GM's consent to replace a file, which they give by pressing a button twice.
type Overwrite struct{ warned string }

// Prepare comes just before writing to path. If a file is there, the first call asks, and the second trashes it.
func (o *Overwrite) Prepare(h *Host, path, button string) error {
	guard, guarded := h.App.(FileGuard)
	_, err := os.Stat(path)
	occupied := err == nil
	if guarded {
		if occupied, err = guard.CheckTarget(path); err != nil {
			return err
		}
	}
	switch {
	case occupied && o.warned != path:
		o.warned = path
		return fmt.Errorf("there is already a file named %s. %s again to replace it, and move that one to File > Trash",
			filepath.Base(path), button)
	case occupied && guarded:
		return guard.PrepareOverwrite(path)
	}
	return nil
}

// PickTarget asks where to write a file, suggesting a name, and prepares to replace any file that is there.
// The file is written by chosen, whose error is shown in the dialog.
func (h *Host) PickTarget(title, name string, chosen func(path string) error) {
	var overwrite Overwrite
	h.PickPath(title, "Save", name, func(path string) error {
		if err := overwrite.Prepare(h, path, "Save"); err != nil {
			return err
		}
		return chosen(path)
	})
}

// PickPath asks for a folder and a name, with the ending of the one suggested. It does not look at what is there.
func (h *Host) PickPath(title, confirm, name string, chosen func(path string) error) {
	ending := filepath.Ext(name)
	h.chooseFile(title, confirm, name, &chooser{endings: []string{ending}}, func(c *chooser) error {
		path := c.path()
		if !strings.EqualFold(filepath.Ext(path), ending) {
			path += ending
		}
		return chosen(path)
	})
}

type chooser struct {
	dir     string
	endings []string
	files   []listedFile
	where   *Text
	name    *Entry
	list    *List
	takeAll func(paths []string) error
}

type listedFile struct {
	name  string
	place string // "Drive" or "Folder", and empty for a file
}

func (h *Host) chooseFile(title, confirm, name string, c *chooser, chosen func(*chooser) error) {
	c.where, c.name = Line("").Bold(), NewEntry("A file's name, or its whole path", nil).With(name)
	c.list = NewList(false, func() int { return len(c.files) }, c.item, func(i int) { c.name.Set(c.files[i].name) })
	d := &Dialog{Title: title, Width: 620, Height: 560, Confirm: confirm, Focus: c.name}
	enterFolder := func() bool {
		if c.name.Text == "" || !isFolder(c.path()) {
			return false
		}
		d.problem.SetError(c.enter(c.path()))
		c.name.Set(name)
		c.name.SelectAll()
		return true
	}
	c.list.OnTapped = func(int) {
		enterFolder()
		h.Focus(c.name)
	}
	c.name.OnKey = c.list.Steer
	d.OnKey = func(key *fyne.KeyEvent) bool { return IsEnter(key) && enterFolder() }
	all := false
	if c.takeAll != nil {
		d.Extra = []fyne.CanvasObject{NewButton("Open all in this folder", nil, func() {
			all = true
			d.Submit()
			all = false
		})}
	}
	d.OnConfirm = func() error {
		if all {
			return c.openAll()
		}
		if strings.TrimSpace(c.name.Text) == "" || isFolder(c.path()) {
			return errors.New("choose or name a file")
		}
		err := chosen(c)
		if err == nil {
			setLastFolder(filepath.Dir(c.path()))
		}
		return err
	}
	goTo := func(dir func() string) func() { return func() { d.problem.SetError(c.enter(dir())) } }
	home, _ := os.UserHomeDir()
	places := Row(
		NewButton("Up", theme.MoveUpIcon(), goTo(func() string { return filepath.Dir(c.dir) })),
		NewButton("Home", theme.HomeIcon(), goTo(func() string { return home })),
		Stretch(c.where))
	d.Content = Border(places, Field("File", c.name), nil, nil, Framed(Hairline, Inset(Tight, c.list)))
	h.Open(d)
	d.problem.SetError(c.enter(LastFolder()))
}

func (c *chooser) item(i int) Item { return Item{Title: c.files[i].name, Aside: c.files[i].place} }

func (c *chooser) path() string {
	name := strings.Trim(c.name.Text, ` "`)
	if rest, ok := strings.CutPrefix(name, "~/"); ok {
		home, _ := os.UserHomeDir()
		return filepath.Join(home, rest)
	}
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(c.dir, name)
}

func (c *chooser) enter(dir string) error {
	files, err := listFolder(dir, c.endings, driveRoots())
	if err != nil {
		return fmt.Errorf("cannot look in %s: %w", dir, errors.Unwrap(err))
	}
	c.dir, c.files = dir, files
	c.where.Set(dir)
	c.list.Set(-1)
	c.list.Refresh()
	c.list.ScrollToTop()
	return nil
}

// driveRoots are the places where Windows may have a drive. Other systems have one tree.
func driveRoots() (roots []string) {
	for letter := 'A'; letter <= 'Z' && runtime.GOOS == "windows"; letter++ {
		roots = append(roots, string(letter)+`:\`)
	}
	return roots
}

// listFolder lists a folder's folders, and then its files with these endings. At the top of a drive, where Up leads
// nowhere, the other drives come first.
func listFolder(dir string, endings, drives []string) (listed []listedFile, err error) {
	for _, drive := range drives {
		if filepath.Dir(dir) == dir && !strings.EqualFold(drive, dir) && isFolder(drive) {
			listed = append(listed, listedFile{drive, "Drive"})
		}
	}
	entries, err := os.ReadDir(dir)
	slices.SortFunc(entries, func(a, b os.DirEntry) int { return record.CompareTitles(a.Name(), b.Name()) })
	var files []listedFile
	for _, e := range entries {
		switch name := e.Name(); {
		case strings.HasPrefix(name, "."):
		case e.IsDir() || !e.Type().IsRegular() && isFolder(filepath.Join(dir, name)):
			listed = append(listed, listedFile{name, "Folder"})
		case slices.ContainsFunc(endings, func(end string) bool { return strings.EqualFold(filepath.Ext(name), end) }):
			files = append(files, listedFile{name: name})
		}
	}
	return append(listed, files...), err
}
