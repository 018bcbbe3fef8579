package printing

import (
	"context"
	"fmt"
	"net/url"
	"path/filepath"
	"runtime"
	"time"

	"fyne.io/fyne/v2"

	"guildhall/core/wording"
	"guildhall/storage/pdf"
	"guildhall/ui/internal/kit"
)

// saved is a PDF that has been written, and what is on paper once it is printed.
type saved struct {
	pdf.Result
	pages pdf.Printed
}

// write lays the pages out for itself, since Print may be pressed before the preview is ready.
func (o choices) write(ctx context.Context, path string, progress pdf.Progress) (saved, error) {
	proof, err := o.doc.Proof(ctx, o.Options, progress)
	if err != nil {
		return saved{}, err
	}
	changes, err := proof.Compare(ctx, o.last.Pages)
	if err != nil {
		return saved{}, err
	}
	sides := o.sides(proof, changes.Differs)
	result, err := proof.Save(ctx, path, sides, progress)
	return saved{result, changes.After(sides)}, err
}

// save calls ended, in the background, when it has finished or is cancelled.
func save(host *kit.Host, o choices, path string, ended func()) {
	kit.Work(host, "Making the PDF", func(ctx context.Context, progress func(float64)) (saved, error) {
		context.AfterFunc(ctx, ended)
		return o.write(ctx, path, progress)
	}, func(result saved) {
		o.last.When, o.last.Pages = time.Now(), result.pages
		host.Fail(o.last.remember(fyne.CurrentApp().Preferences()))
		kit.RememberFolder(filepath.Dir(path))
		news := fmt.Sprintf("Saved %s, %s.", filepath.Base(path), wording.Count(result.Pages, "page", "pages"))
		if err := view(path); err != nil {
			news = fmt.Sprintf("Saved %s. No PDF viewer would open, so print it from there.", path)
		}
		warning := result.Warning()
		if warning == "" {
			host.Toast(news)
			return
		}
		host.Open(&kit.Dialog{Title: "Not everything could be printed",
			Content: kit.Column(kit.Body(news), kit.Callout(kit.Warn, kit.Body(warning)),
				kit.Caption("For another script, choose a TrueType font that has it in the print dialog. "+
					"Coloured emoji do not print."))})
	})
}

// view hands the file to the system, since Fyne cannot print.
func view(path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	return fyne.CurrentApp().OpenURL(viewerURL(path, runtime.GOOS))
}

// viewerURL is the plain path on Windows, whose handler for file URLs would take the %C3%A9 of é for two letters.
func viewerURL(path, system string) *url.URL {
	if system == "windows" {
		return &url.URL{Opaque: path}
	}
	return &url.URL{Scheme: "file", Path: path}
}
