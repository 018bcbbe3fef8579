// Package raster turns a PDF's page into a picture, with PDFium run as WebAssembly.
// It is apart from package pdf so that the command line does not carry it.
package raster

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// Renderer draws pages, one at a time. It takes no memory until it is started, and none once it is closed.
type Renderer struct {
	// Cache is a folder of its own for PDFium's machine code, which takes seconds to compile. It may be empty.
	Cache string

	mu     sync.Mutex
	pdfium pdfium.Pdfium
	stop   func()
	err    error // why it cannot start
}

var errClosed = errors.New("the preview has been closed")

// compiling makes a second Renderer wait for the first to fill the cache, and not do the same work beside it.
var compiling sync.Mutex

// Start readies the renderer, which Draw would otherwise do.
func (r *Renderer) Start() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.start()
}

func (r *Renderer) start() error {
	if r.pdfium != nil || r.err != nil {
		return r.err
	}
	compiling.Lock()
	defer compiling.Unlock()
	if r.Cache != "" {
		if r.load(r.Cache) == nil {
			return nil
		}
		// The cache is damaged or cannot be written. The next start makes it afresh.
		_ = os.RemoveAll(r.Cache)
	}
	if err := r.load(""); err != nil {
		r.err = fmt.Errorf("pages cannot be shown on this computer: %w", err)
	}
	return r.err
}

func (r *Renderer) load(folder string) (err error) {
	// It is not cancelled with the dialog, so that the cache is filled however soon the GM prints.
	ctx := experimental.WithCompilationWorkers(context.Background(), runtime.GOMAXPROCS(0))
	cache := wazero.NewCompilationCache()
	if folder != "" {
		if cache, err = wazero.NewCompilationCacheWithDir(folder); err != nil {
			return err
		}
	}
	pool, err := webassembly.Init(webassembly.Config{
		Context: ctx, MaxTotal: 1, Stdout: io.Discard, Stderr: io.Discard,
		FSConfig: wazero.NewFSConfig(), // by default it could read the whole disk
		RuntimeConfig: wazero.NewRuntimeConfig().WithCompilationCache(cache).
			WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling),
	})
	if err != nil {
		return errors.Join(err, cache.Close(ctx))
	}
	stop := func() { _, _ = pool.Close(), cache.Close(ctx) }
	instance, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		stop()
		return err
	}
	r.pdfium, r.stop = instance, stop
	return nil
}

// Draw paints the first page of a PDF on white, as large as fits within a size in pixels.
func (r *Renderer) Draw(file []byte, within image.Point) (*image.RGBA, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.start(); err != nil {
		return nil, err
	}
	doc, err := r.pdfium.OpenDocument(&requests.OpenDocument{File: &file})
	if err != nil {
		return nil, fmt.Errorf("the page could not be read: %w", err)
	}
	defer func() { _, _ = r.pdfium.FPDF_CloseDocument(&requests.FPDF_CloseDocument{Document: doc.Document}) }()
	drawn, err := r.pdfium.RenderPageInPixels(&requests.RenderPageInPixels{Width: within.X, Height: within.Y,
		Page: requests.Page{ByIndex: &requests.PageByIndex{Document: doc.Document}}})
	if err != nil {
		return nil, fmt.Errorf("the page could not be drawn: %w", err)
	}
	defer drawn.Cleanup()
	page := *drawn.Result.RenderedImage.(*image.RGBA)
	page.Pix = slices.Clone(page.Pix) // out of PDFium's own memory
	return &page, nil
}

// Close waits for the page that is being drawn, and gives the renderer's memory back to the system.
func (r *Renderer) Close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.err = errClosed; r.pdfium == nil {
		return
	}
	r.stop()
	r.pdfium, r.stop = nil, nil
	debug.FreeOSMemory() // a program at rest would not collect it for minutes
}
