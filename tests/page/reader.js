// Reads an exported page as a student would, and logs the outcome. `run` appends it to the page.
const press = key => document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
const current = () => [...document.querySelectorAll('section')].filter(section => !section.hidden)[0];
const inSight = selector => [...current().querySelectorAll(selector)].filter(element => element.offsetWidth);

function expect(what, actual, wanted)
{
    if (actual !== wanted)
        throw new Error(`${what}: ${actual}, not ${wanted}`);
}

function swipe(from, to)
{
    const target = inSight('img')[0];
    for (const [type, clientX] of [['touchstart', from], ['touchend', to]]) {
        const touches = [new Touch({identifier: 1, target, clientX})];
        target.dispatchEvent(new TouchEvent(type, {touches, changedTouches: touches, bubbles: true}));
    }
}

function slideTo(number)
{
    slider.value = number;
    slider.dispatchEvent(new Event('input'));
}

async function checkFrame()
{
    expect('pictures in sight', inSight('img').length, 1);
    const image = inSight('img')[0];
    while (!image.src)
        await new Promise(resolve => setTimeout(resolve, 10));
    await image.decode();
    for (const element of [image, current().querySelector('p'), next]) {
        const box = element.getBoundingClientRect();
        expect(`${element.tagName} is on the screen`,
               box.left >= 0 && box.top >= 0 && box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1,
               true);
    }
}

async function read()
{
    expect('title', document.title, '</title><i>');
    expect('caption', current().textContent.includes('<script>alert(1)<\/script> & 八'), true);
    for (let number = 1; number <= 4; number++) {
        slideTo(number);
        await checkFrame();
    }
    press('Home');
    press('PageDown');
    expect('after a click', place.textContent, '2 / 4');
    inSight('img')[0].click();
    press('PageDown');
    expect('a question waits', place.textContent, '2 / 4');
    inSight('.pick[data-right=no]')[0].click();
    expect('a wrong pick', current().querySelector('p').textContent, 'Not that one.Node 1.');
    press('PageUp');
    const right = inSight('.pick[data-right=yes]')[0];
    expect('the answer', right.ariaLabel, '2 8 3/1 0 4/7 6 5');
    right.click();
    expect('a right pick', current().querySelector('output').textContent, 'Right.');
    swipe(300, 100);
    expect('after a swipe', place.textContent, '4 / 4');
    swipe(100, 300);
    press('ArrowLeft');
    press('PageDown');
    press('PageDown');
    expect('a clicker gets past a question', place.textContent, '3 / 4');
}

read().then(() => console.log('outcome: ok'), error => console.log(`outcome: ${error}`));
