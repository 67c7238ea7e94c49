// @ts-check
// reader.js FOLDER: reads the pages that `run` has exported there as a student would, and asserts on their
// text.
'use strict';

const assert = require('node:assert/strict');
const {readdirSync, readFileSync} = require('node:fs');
const {pathToFileURL} = require('node:url');
const {Browser} = require('./browser.js');

const folder = process.argv[2];
const browser = new Browser(`${folder}/profile`);
const SIZES = [[1280, 720], [390, 844]];
/** Of the course: trees, three maps, 6×6 boards, rounds, a crowded graph, Romania, a maze and two graphs. */
const SAMPLED_LESSONS = [5, 7, 13, 15, 22, 26, 27, 35];
const FRAME = 'section:not([hidden])';

/** @type {(page: string) => Promise<void>} */
const open = page => browser.open(`${pathToFileURL(folder)}/${page}`);

/** @type {(selector: string) => Promise<string[]>} The text of each such element that is displayed. */
const read = selector =>
    browser.run((/** @type {string} */ wanted) => [...document.querySelectorAll(wanted)]
                                                      .filter(element => element.getClientRects().length > 0)
                                                      .map(element => /** @type {HTMLElement} */ (element)
                                                                          .innerText.replace(/\s+/g, ' ')
                                                                          .trim()),
                selector);

/** @type {(selector: string, ...texts: string[]) => Promise<void>} */
const expect = async (selector, ...texts) => assert.deepEqual(await read(selector), texts);

/** @type {(selector: string, start?: string) => Promise<void>} The first whose text starts so. */
async function tap(selector, start = '')
{
    await browser.touch(await browser.run((/** @type {string} */ wanted, /** @type {string} */ text) => {
        const element = [...document.querySelectorAll(wanted)].find(
            each => each.getClientRects().length > 0 && each.textContent?.startsWith(text));
        if (!element)
            throw new Error(`There is no ${wanted} “${text}”`);
        element.scrollIntoView({block: 'nearest'});
        const box = element.getBoundingClientRect();
        return {x: box.x + box.width / 2, y: box.y + box.height / 2};
    }, selector, start));
}

/** @type {(start: string) => Promise<void>} */
async function tabTo(start)
{
    for (let i = 0; i < 30; i++) {
        await browser.press('Tab');
        if ((await read(':is(a, button):focus'))[0]?.startsWith(start))
            return;
    }
    assert.fail(`Tab does not reach “${start}”`);
}

async function readByKeyboard()
{
    await open('alone.html');
    assert.equal(await browser.run(() => document.title), '</title><i>');
    await expect(`${FRAME} p`, '</title><i>: <script>alert(1)</script> & 八');
    await expect(`${FRAME} h2`, 'A* Manhattan');
    await expect(`${FRAME} .counts li`, '1 Open', '0 Closed');
    await expect('a');
    await browser.press('PageDown', 'ArrowRight');
    await expect('#place', '2 / 4');
    await expect(`${FRAME} output`, 'Give an answer, or go on once more to see it.');
    await tabTo('#2');
    await browser.press('Enter');
    await expect(`${FRAME} output`, 'Not that one.');
    await tabTo('#1');
    await browser.press(' ');
    await expect(`${FRAME} :is(output, p)`, 'Right.', 'Which is next? Node 1.');
    await expect('#spoken', 'Right. Which is next? Node 1.');
    await browser.press('ArrowUp', 'ArrowDown', 'ArrowDown');
    await expect('#place', '3 / 4');
    await browser.press('End');
    await expect(`${FRAME} p`, 'Done.');
    await browser.press('Home');
    await expect('#place', '1 / 4');
}

async function keepThePlace()
{
    await open('own/1-tiles.html#3');
    await expect('#place', '3 / 4');
    await browser.press('PageDown');
    await browser.waitForPage('#4');
    await browser.reload();
    await expect(`${FRAME} p`, 'Done.');
    await browser.run(() => history.back());
    await browser.waitFor(() => document.querySelector('#place')?.textContent === '3 / 4');
    await browser.press('PageDown', 'PageDown');
    await browser.waitForPage('2-graph%20%231.html');
}

async function readByTouch()
{
    await open('own/index.html');
    await expect('h2, a', '<b>First</b>', '</title><i>', 'Second', 'Practice on a graph', 'Two on a grid',
                 'Rounds');
    await tap('a', '</title>');
    await browser.waitForPage('1-tiles.html');
    await tap('#next');
    await tap(`${FRAME} figure img`);
    await expect(`${FRAME} :is(p, button)`, 'Which is next?', '#1 5', '#2 7', '#3 7');
    await tap(`${FRAME} button`, '#1');
    await expect(`${FRAME} output`, 'Right.');
    await browser.touch({x: 300, y: 200}, {x: 200, y: 200}, {x: 100, y: 200});
    await expect(`${FRAME} a`, 'Next lesson: Practice on a graph');
    await tap('#way-on');
    await browser.waitForPage('2-graph%20%231.html');
}

async function practise()
{
    await tap('#next');
    await expect(`${FRAME} :is(p, button)`, 'Which node is picked from OPEN next?', '<i> 1', 'B 1', 'C 4');
    await tap(`${FRAME} button`, 'C');
    await expect(`${FRAME} output`, 'Not right. C has g = 4, but <i> has g = 1, which is lower.');
    await tap(`${FRAME} button`, 'B');
    assert.match((await read(`${FRAME} output`))[0],
                 /^Right\. B and <i> both score 1, so either may go first\./);

    await open('own/11-rounds.html');
    await tap(`${FRAME} button`, 'Turn Back');
    await expect(`${FRAME} output`, 'Right.');
    await tap('#next');
    await expect(`${FRAME} p`, 'This round has failed. What is the next bound?');
    for (const [digit, verdict] of [['1', 'Right.'], ['5', 'Not that one.']]) {
        await tap(`${FRAME} input`);
        await browser.send('Input.insertText', {text: digit});
        await browser.press('Enter');
        await expect(`${FRAME} output`, verdict);
        await browser.press('PageUp');
    }
}

/** @param {boolean} isPhone */
async function compare(isPhone)
{
    await open('own/10-grid.html#2');
    const [first, second] = await browser.run(
        (/** @type {string} */ frame) => [...document.querySelectorAll(`${frame} article`)].map(
            article => article.getBoundingClientRect().toJSON()),
        FRAME);
    assert.ok(isPhone ? second.top >= first.bottom : second.left >= first.right,
              'the searches stack on a phone');
    await tap(`${FRAME} button`, '1,2');
    await expect(`${FRAME} :is(output, p, a)`, 'Right.', 'Which cell does A* take? The one towards the goal.',
                 'Next lesson: Rounds');
}

/**
 * @type {() => Promise<string[]>} In the page: goes through a lesson, and lists what could not be read or
 *     tapped.
 */
async function findFaults()
{
    const faults = [];
    for (const [index, frame] of document.querySelectorAll('section').entries()) {
        const slider = /** @type {HTMLInputElement} */ (document.querySelector('#slider'));
        slider.valueAsNumber = index + 1;
        slider.dispatchEvent(new Event('input'));
        for (const element of [...frame.querySelectorAll('img, p, h2, li, button, a'),
                               ...document.querySelectorAll('nav *')]) {
            const box = element.getBoundingClientRect();
            const isImage = element instanceof HTMLImageElement;
            const least = isImage ? ['width', 'height'].map(side => Number(element.getAttribute(side)) - 1)
                          : element.matches('button, a') ? [44, 44]
                                                         : [0, 0];
            if (box.width > 0 && (box.width < least[0] || box.height < least[1] || box.right > innerWidth ||
                                  parseFloat(getComputedStyle(element).fontSize) < 13 ||
                                  (element.matches('p, button') && box.bottom > innerHeight)))
                faults.push(`#${index + 1} ${element.outerHTML.slice(0, 90)}`);
        }
    }
    const image = [...document.querySelectorAll('img')].findLast(each => each.offsetWidth > 0 &&
                                                                         each.matches('figure *'));
    while (!image?.src)
        await new Promise(resolve => setTimeout(resolve, 10));
    await image.decode();
    return faults;
}

async function readTheCourse()
{
    await open('course/index.html');
    const pages = await browser.run(() => [...document.links].map(link => link.getAttribute('href')));
    assert.deepEqual([...pages, 'index.html'].sort(), readdirSync(`${folder}/course`).sort());
    for (const [i, page] of pages.entries())
        assert.ok(readFileSync(`${folder}/course/${page}`)
                      .includes(`id="way-on" href="${pages[i + 1] ?? 'index.html'}"`),
                  `${page} leads on`);
    for (const [width, height] of SIZES) {
        await browser.resize(width, height);
        for (const lesson of SAMPLED_LESSONS) {
            await open(`course/lesson-${lesson}.html`);
            assert.deepEqual({lesson, width, faults: await browser.run(findFaults)},
                             {lesson, width, faults: []});
        }
    }
}

async function readAll()
{
    await browser.start();
    for (const [width, height] of SIZES) {
        await browser.resize(width, height);
        await readByKeyboard();
        await keepThePlace();
        await readByTouch();
        await practise();
        await compare(width < height);
        console.log(`${width}×${height}: ok`);
    }
    await readTheCourse();
    assert.deepEqual(browser.faults, []);
    console.log('The course: ok');
}

readAll().finally(() => browser.stop());
