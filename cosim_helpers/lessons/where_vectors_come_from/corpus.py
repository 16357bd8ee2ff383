"""The sentences that lesson 17 trains on, and the topics by which it judges the result."""

from cosim_helpers import words

SENTENCES = [
    "The dog chased the cat.",
    "A cat watched a mouse.",
    "The fox followed the sheep.",
    "A horse stood beside a cow.",
    "The dog guarded the sheep and the cow.",
    "A fox caught a mouse.",
    "The cat slept on the horse.",
    "A dog barked at a fox.",
    "The mouse ran under the cow.",
    "A sheep grazed near a horse.",
    "The horse, the dog and the mouse woke up.",
    "Dip the bread in the soup.",
    "Spread the butter on the bread.",
    "Fry an egg in the butter.",
    "Chop an onion for the soup.",
    "Stir the cheese into the rice.",
    "Serve the rice with an egg.",
    "Melt the cheese on the bread.",
    "Soften the onion in the butter.",
    "Add the rice to the soup.",
    "Mix the egg, the cheese and the onion.",
    "Pack the bread and an egg.",
    "The bus overtook the bike.",
    "A car waited for a train.",
    "The taxi followed the tram.",
    "A van towed a car.",
    "Take the train or the bus.",
    "The bike fell off the van.",
    "A tram is slower than a train.",
    "The taxi swerved round the bike and the car.",
    "A bus stopped behind a tram.",
    "The van blocked the taxi.",
    "The car raced the bus.",
    "The mouse ate the cheese.",
    "A van brought the bread.",
    "The dog ran after the car.",
]

TOPICS = {
    "animals": ["cat", "cow", "dog", "fox", "horse", "mouse", "sheep"],
    "food": ["bread", "butter", "cheese", "egg", "onion", "rice", "soup"],
    "vehicles": ["bike", "bus", "car", "taxi", "train", "tram", "van"],
}
NOUNS = sorted(noun for nouns in TOPICS.values() for noun in nouns)

# Words of the bundled Bible that a reader would group together.
BIBLE_GROUPS = {
    "metals": ["gold", "silver", "brass", "iron"],
    "directions": ["north", "south", "east"],
    "numbers": ["two", "three", "four", "five", "six", "seven"],
    "family": ["father", "mother", "brother", "wife", "daughter"],
    "body": ["eyes", "ears", "mouth", "lips", "tongue", "feet"],
    "animals": ["sheep", "oxen", "horses", "cattle"],
    "food": ["bread", "wine", "oil", "meat"],
}


def nouns_in(sentence: str) -> list[str]:
    return [word for word in words(sentence) if word in NOUNS]
