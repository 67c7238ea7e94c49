// @ts-check
// Shows one frame of a lesson at a time. The frames were made by Tilefront; nothing is searched here.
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

/** @type {(selector: string, within?: ParentNode) => HTMLElement} For what is always there. */
const select = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

const main = select('main');
const slider = /** @type {HTMLInputElement} */ (select('#slider'));
const back = /** @type {HTMLButtonElement} */ (select('#back'));
const next = /** @type {HTMLButtonElement} */ (select('#next'));
const wayOn = /** @type {HTMLAnchorElement | null} */ (document.querySelector('#way-on'));
const sections = [...document.querySelectorAll('section')];
let shown = 0;

/** @type {() => Promise<(image: number) => string>} Reads what src/export/image-store.c has packed. */
async function unpackImages()
{
    const bytes = Uint8Array.from(atob(select('#images').textContent ?? ''), letter => letter.charCodeAt(0));
    const text =
        await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
    const lines = text.split('\n');
    /** @type {number[][]} */
    const images = JSON.parse(lines.shift() ?? '');
    /** @type {string[]} */
    const addresses = [];
    return image => addresses[image] ??= URL.createObjectURL(
               new Blob([images[image].map(line => lines[line]).join('\n')], {type: 'image/svg+xml'}));
}

const unpacking = unpackImages();

/** @type {(image: HTMLImageElement) => Promise<void>} */
async function load(image)
{
    const getAddress = await unpacking;
    image.src ||= getAddress(Number(image.dataset.image));
}

/** @type {(text?: string, verdict?: string) => void} */
function tell(text = '', verdict = '')
{
    const notice = select('output', sections[shown]);
    notice.textContent = text;
    notice.className = verdict;
    notice.parentElement?.scrollTo(0, 0);
    select('#spoken').textContent = text;
    markOverflow();
}

/** @type {() => void} */
function markOverflow()
{
    const stage = select('.stage', sections[shown]);
    stage.classList.toggle('has-more', stage.scrollTop + stage.clientHeight < stage.scrollHeight - 8);
}

/** @type {(index: number) => void} The stage stays scrolled to the picture that the reader was watching. */
function show(index)
{
    const scrolled = select('.stage', sections[shown]).scrollTop;
    const hadFocus = main.contains(document.activeElement);
    shown = Math.max(0, Math.min(sections.length - 1, index));
    sections.forEach((section, i) => section.hidden = i !== shown);
    [shown, shown + 1, shown - 1].forEach(i => sections[i]?.querySelectorAll('img').forEach(load));
    sections[shown].querySelectorAll('button').forEach(button => button.classList.remove('right', 'wrong'));
    select('.stage', sections[shown]).scrollTop = scrolled;
    tell();
    select('#spoken').textContent = select('p', sections[shown]).textContent;
    slider.value = String(shown + 1);
    select('#place').textContent = `${shown + 1} / ${sections.length}`;
    back.disabled = shown === 0;
    next.disabled = shown === sections.length - 1;
    if (hadFocus)
        next.focus();
}

/** @type {() => number} The address ends in the frame's number, as in #3. */
const readAddress = () => (parseInt(location.hash.slice(1)) || 1) - 1;

/** @type {(index: number) => void} */
function goTo(index)
{
    show(index);
    if (readAddress() !== shown)
        location.hash = String(shown + 1);
}

/** @type {(offset: number) => void} A question that has not been tried holds the reader back once. */
function step(offset)
{
    const section = sections[shown];
    const isUntried = section.querySelector('.answers') &&
                      ['', main.dataset.right].includes(select('output', section).textContent ?? '');
    if (offset > 0 && isUntried)
        tell(main.dataset.wait);
    else
        goTo(shown + offset);
}

/**
 * @type {(button: HTMLElement, isRight: boolean) => void} An answer without a reason of its own that is
 * right leads to the frame that explains it.
 */
function answer(button, isRight)
{
    const verdict = isRight ? 'right' : 'wrong';
    button.classList.add(verdict);
    if (isRight && !button.dataset.reason)
        goTo(shown + 1);
    const sentence = select('#spoken').textContent;
    tell(button.dataset.reason ?? main.dataset[verdict], verdict);
    if (isRight && !button.dataset.reason)
        select('#spoken').append(` ${sentence}`);
}

main.addEventListener('click', event => {
    const target = /** @type {HTMLElement} */ (event.target);
    const button = /** @type {HTMLElement | null} */ (target.closest('button[data-right]'));
    if (button)
        answer(button, button.dataset.right === 'yes');
    else if (target.matches('figure img') && !sections[shown].querySelector('.question'))
        step(event.clientX < innerWidth / 4 ? -1 : 1);
});

/** @type {(text: string) => number} Commas only group digits. */
const readNumber = text => Number(text.normalize('NFKC').replaceAll(',', ''));

main.addEventListener('submit', event => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const field = /** @type {HTMLInputElement} */ (select('input', form));
    event.preventDefault();
    answer(select('button', form), readNumber(field.value) === readNumber(form.dataset.number ?? ''));
});

document.addEventListener('keydown', event => {
    const target = /** @type {HTMLElement} */ (event.target);
    const isTyping = target.matches('form input') && !event.key.startsWith('Page');
    const pressesButton = event.key === ' ' && target.matches('button');
    if (event.altKey || event.ctrlKey || event.metaKey || isTyping || pressesButton)
        return;
    if (KEYS[event.key] > 0 && next.disabled && wayOn && !event.repeat)
        wayOn.click();
    else if (event.key in KEYS)
        step(KEYS[event.key]);
    else if (event.key === 'Home' || event.key === 'End')
        goTo(event.key === 'Home' ? 0 : sections.length - 1);
    else
        return;
    event.preventDefault();
});

/** @type {Touch | null} Where a swipe began. On a page that is zoomed in, a finger pans instead. */
let touched = null;
main.addEventListener('touchstart', event => {
    const isZoomed = (window.visualViewport?.scale ?? 1) > 1.01;
    touched = event.touches.length === 1 && !isZoomed ? event.touches[0] : null;
}, {passive: true});
main.addEventListener('touchend', event => {
    if (!touched)
        return;
    const across = touched.clientX - event.changedTouches[0].clientX;
    const down = touched.clientY - event.changedTouches[0].clientY;
    if (Math.abs(across) > Math.max(SWIPE_PIXELS, 2 * Math.abs(down)))
        step(Math.sign(across));
});

// Dragging the slider leaves one entry in the browser's history, and not one for each frame on the way.
slider.addEventListener('input', () => show(slider.valueAsNumber - 1));
slider.addEventListener('change', () => goTo(slider.valueAsNumber - 1));
back.addEventListener('click', () => step(-1));
next.addEventListener('click', () => step(1));
main.addEventListener('scroll', markOverflow, true);
addEventListener('resize', markOverflow);
addEventListener('hashchange', () => readAddress() === shown || show(readAddress()));
show(readAddress());
