// @ts-check
// Shows one frame at a time. The frames were drawn by Tilefront; nothing is searched here.
'use strict';

const SWIPE_PIXELS = 40;
/** @type {Record<string, number>} A clicker sends PageDown and PageUp. */
const KEYS = {
    PageDown: 1,
    ArrowRight: 1,
    ArrowDown: 1,
    ' ': 1,
    PageUp: -1,
    ArrowLeft: -1,
    ArrowUp: -1
};

const main = /** @type {HTMLElement} */ (document.querySelector('main'));
const slider = /** @type {HTMLInputElement} */ (document.getElementById('slider'));
const place = /** @type {HTMLElement} */ (document.getElementById('place'));
const back = /** @type {HTMLButtonElement} */ (document.getElementById('back'));
const next = /** @type {HTMLButtonElement} */ (document.getElementById('next'));
const sections = [...document.querySelectorAll('section')];
let shown = 0;

/** @type {(image: HTMLImageElement) => Promise<void>} */
async function unpack(image)
{
    if (!image.dataset.svg)
        return;
    const bytes = Uint8Array.from(atob(image.dataset.svg), letter => letter.charCodeAt(0));
    delete image.dataset.svg;
    const svg = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
    const response = new Response(svg, {headers: {'Content-Type': 'image/svg+xml'}});
    image.src = URL.createObjectURL(await response.blob());
}

/** @type {() => HTMLOutputElement} */
const getNotice = () => /** @type {HTMLOutputElement} */ (sections[shown].querySelector('output'));

/** @type {(index: number, notice?: string) => void} */
function show(index, notice = '')
{
    shown = Math.max(0, Math.min(sections.length - 1, index));
    sections.forEach((section, i) => section.hidden = i !== shown);
    [shown, shown + 1, shown - 1].forEach(i => sections[i]?.querySelectorAll('img').forEach(unpack));
    getNotice().textContent = notice;
    slider.value = String(shown + 1);
    place.textContent = `${shown + 1} / ${sections.length}`;
    back.disabled = shown === 0;
    next.disabled = shown === sections.length - 1;
}

/** @type {(offset: number) => void} A question with nodes to pick holds the reader back once. */
function step(offset)
{
    if (offset > 0 && sections[shown].querySelector('.pick') && getNotice().textContent !== main.dataset.wait)
        getNotice().textContent = main.dataset.wait ?? '';
    else
        show(shown + offset);
}

main.addEventListener('click', event => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (target.matches('.pick'))
        show(shown + 1, target.dataset.right === 'yes' ? main.dataset.right : main.dataset.wrong);
    else if (target.matches('img') && !sections[shown].querySelector('.question'))
        step(event.clientX < innerWidth / 4 ? -1 : 1);
});

document.addEventListener('keydown', event => {
    const pressesButton = event.key === ' ' && event.target instanceof HTMLButtonElement;
    if (event.altKey || event.ctrlKey || event.metaKey || pressesButton)
        return;
    if (event.key in KEYS)
        step(KEYS[event.key]);
    else if (event.key === 'Home' || event.key === 'End')
        show(event.key === 'Home' ? 0 : sections.length - 1);
    else
        return;
    event.preventDefault();
});

// On a page that is zoomed in, a finger pans.
let touchedAt = NaN;
main.addEventListener('touchstart', event => {
    const isZoomed = (window.visualViewport?.scale ?? 1) > 1.01;
    touchedAt = event.touches.length === 1 && !isZoomed ? event.touches[0].clientX : NaN;
});
main.addEventListener('touchend', event => {
    const way = touchedAt - event.changedTouches[0].clientX;
    if (Math.abs(way) > SWIPE_PIXELS)
        step(Math.sign(way));
});

slider.addEventListener('input', () => show(slider.valueAsNumber - 1));
back.addEventListener('click', () => step(-1));
next.addEventListener('click', () => step(1));
show((parseInt(location.hash.slice(1)) || 1) - 1);
